"""The one error that is the user's to mend. Any other exception is a bug."""


class UserError(Exception):
    """Its message is a whole sentence, fit to show as it is."""
