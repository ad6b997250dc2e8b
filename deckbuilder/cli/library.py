"""`library check`, `backup`, `backups` and `restore`, and `games list`."""

from pathlib import Path

from deckbuilder.cli.commands import DONE, NO, Call, Commands, add_output, table
from deckbuilder.formats import library_archive
from deckbuilder.library import checks, restoring
from deckbuilder.library.backups import Backups, Reason
from deckbuilder.library.storage import Damaged
from deckbuilder.phrases import counted


def register(commands: Commands) -> None:
    commands.add("games list", list_games, "list the saved games, newest first", json=True)
    commands.add("library check", check, "look for damage, in the pictures too", json=True)

    parser = commands.add("library backup", back_up, "make a backup now", json=True)
    add_output(parser, f"one {library_archive.SUFFIX} file, with pictures", required=False)

    commands.add("library backups", list_backups, "list the backups, newest first", json=True)

    parser = commands.add(
        "library restore", restore, "replace the library, keeping it as a backup", json=True
    )
    parser.add_argument(
        "file", type=Path, metavar="FILE", help=f"a backup, or a {library_archive.SUFFIX} file"
    )


def list_games(call: Call) -> None:
    saved, rows, answer = call.library.saved_games, [], []
    for game in saved.all(call.game):
        seed, turn = saved.seed_and_turn(game.id)
        rows.append((game.id, game.title, seed, game.status, turn, game.moves, game.when))
        facts = {"id": game.id, "title": game.title, "finished": game.finished, "moves": game.moves}
        answer.append(facts | {"seed": seed, "turn": turn})
    headers = "ID", "Game", "Seed", "Status", "Turn", "Moves", "Last played"
    call.answer(answer, table(headers, rows) if rows else "There are no saved games yet.")


def check(call: Call) -> int:
    try:
        with call.watching("pictures") as progress:
            problems = checks.check(call.folder, progress)
        contents = checks.contents(call.library.database.path)
        text = "\n".join(problems) or f"The library is sound: {contents}."
    except Damaged as error:
        problems, text = [str(error)], advice(error)
    call.answer({"sound": not problems, "problems": problems}, text)
    return NO if problems else DONE


def back_up(call: Call) -> None:
    if path := call.args.output:
        with call.watching("pictures") as progress:
            if missing := library_archive.write(path, call.library, progress):
                call.warn(f"Missing or damaged, and left out: {counted(missing, 'picture')}.")
    else:
        path = call.library.database.backups.make(Reason.MANUAL).path
    call.answer({"path": str(path)}, f"Backed up to {path}")


def list_backups(call: Call) -> None:
    found = Backups(call.folder).all()
    rows = [(backup.when, backup.reason.value, backup.path) for backup in found]
    call.answer(
        [
            {
                "path": str(each.path),
                "made": each.made.isoformat(),
                "reason": each.reason.name.lower(),
            }
            for each in found
        ],
        table(("Made", "Why", "File"), rows) if found else "There are no backups yet.",
    )


def restore(call: Call) -> None:
    with call.watching("pictures") as progress:
        restored = library_archive.restore(call.args.file, call.folder, progress=progress)
    kept = restored.kept and str(restored.kept)
    call.answer(
        {**restored.contents._asdict(), "kept": kept, "missing_pictures": restored.lacking},
        f"{restored}\nThe library as it was is kept in {kept}" if kept else str(restored),
    )


def advice(damage: Damaged) -> str:
    """What is wrong, and the command that repairs it."""
    if backup := restoring.newest_good(damage.path.parent):
        return (
            f"{damage} The newest good backup is of {backup.when}. This restores it, and keeps "
            f'the damaged file aside: deckbuilder --library "{damage.path.parent}" '
            f'library restore "{backup.path}"'
        )
    return (
        f"{damage} It has no good backup. Restore one from elsewhere with "
        '"deckbuilder library restore FILE", or open the window to start a new library: '
        "the damaged file is kept either way."
    )
