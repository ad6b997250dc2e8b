"""What the two dialogs that add many pictures at once have in common."""

from collections.abc import Callable, Mapping
from pathlib import Path

from deckbuilder.errors import UserError
from deckbuilder.library import card_edits, sets
from deckbuilder.library.card_edits import Picture
from deckbuilder.library.cards import SAMPLE_SET
from deckbuilder.library.pictures import is_card_shaped
from deckbuilder.phrases import counted
from deckbuilder.render.faces import aspect
from deckbuilder.ui.dialogs.working import WorkingDialog
from deckbuilder.ui.jobs import Job
from deckbuilder.ui.widgets.basics import choice
from deckbuilder.ui.workspace import Workspace

USES = {"Whole faces, if card-shaped": None, "Whole faces": True, "The art": False}


class PicturesDialog(WorkingDialog):
    def __init__(self, workspace: Workspace, title: str) -> None:
        super().__init__(workspace, title)
        self.of_set, self.use = choice("Set", letters=14), choice("What the pictures show")
        names = sets.names(workspace.catalog)
        for name in sorted(names, key=lambda name: (name == SAMPLE_SET, not name)):
            self.of_set.addItem(name or sets.NO_SET, name)
        self.use.addItems(list(USES))

    def bring(self, sources: Mapping[int, Callable[[], Path]]) -> None:
        """Store each printing's picture, then put them all on as one undo step."""
        if not sources:
            raise UserError("No picture has a card yet.")
        workspace, whole = self.workspace, USES[self.use.currentText()]
        shape = aspect(workspace.game.key)

        stored: dict[int, Picture] = {}
        problems: list[str] = []

        def copy_in(job: Job) -> None:
            for place, (printing_id, store) in enumerate(sources.items()):
                job.progress(place, len(sources))
                try:
                    path = store()
                except UserError as error:
                    problems.append(str(error))
                    continue
                face = is_card_shaped(path, shape) if whole is None else whole
                stored[printing_id] = Picture(str(path), face)
            if not stored:
                raise UserError(problems[0])

        def put_on(job: Job) -> int:
            return card_edits.set_pictures(workspace.library, workspace.game, stored, job.progress)

        def done(added: int) -> None:
            words = [f"Added {counted(added, 'picture')}."]
            words += [f"Left out {len(problems):,}:", *problems[:3]] if problems else []
            workspace.say(" ".join(words), bool(problems), offer=("Undo", workspace.undo))

        self.edit(f"Add {counted(len(sources), 'picture')}", put_on, done, copy_in)
