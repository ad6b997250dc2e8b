"""`print`: proxies and the deck list, as a PDF."""

from pathlib import Path

from deckbuilder.cli.commands import DECK_HELP, Call, Commands
from deckbuilder.errors import UserError
from deckbuilder.formats import files, pdf
from deckbuilder.phrases import counted
from deckbuilder.render.paper import SHEETS, PrintOptions


def register(commands: Commands) -> None:
    parser = commands.add("print", print_deck, "write a deck's proxies as a PDF, at exact size")
    add = parser.add_argument
    add("deck", metavar="DECK", help=DECK_HELP)
    add("--sheet", type=str.lower, choices=SHEETS, help="by default, one that fits the cards")
    add("-o", "--output", type=Path, default=Path(), metavar="FILE.pdf", help="or a folder")
    add("--what", choices=("proxies", "list", "both"), default="proxies", help="what to print")
    add("--one-each", action="store_true", help="one proxy of each name")
    add("--backs", action="store_true", help="for two-sided printing, flipped on the long edge")
    add("--no-cut-marks", action="store_true", help="leave out the cut marks")
    add("--no-ruler", action="store_true", help="leave out the rulers and captions")
    add("--gap", type=float, default=0, metavar="MM", help="bare paper between the cards")
    add("--bleed", type=float, default=0, metavar="MM", help="extra border to cut away")
    for option, moved in (("--offset", "the proxies"), ("--back-offset", "the backs alone")):
        about = f"move {moved}, in mm"
        add(option, type=float, nargs=2, default=(0, 0), metavar=("RIGHT", "DOWN"), help=about)


def print_deck(call: Call) -> None:
    args = call.args
    options = PrintOptions(
        sheet=args.sheet or "",
        proxies=args.what != "list",
        deck_list=args.what != "proxies",
        one_each=args.one_each,
        cut_marks=not args.no_cut_marks,
        ruler=not args.no_ruler,
        backs=args.backs,
        offset=tuple(args.offset),
        back_offset=tuple(args.back_offset),
        gap=args.gap,
        bleed=args.bleed,
    )
    deck, path = call.deck(args.deck), args.output
    if path.is_dir():
        path = files.free_path(path, deck.name, ".pdf")
    elif path.suffix.lower() != ".pdf":
        raise UserError(f"{path.name} must end in .pdf.")
    document = pdf.lay_out(deck, call.catalog, options)
    if document.caveat:
        call.warn(document.caveat)
    with call.watching("pages") as progress:
        pdf.save(document, path, progress)
    call.say(f"Wrote {path}: {counted(len(document.pages), 'page')}. Print it at actual size.")
