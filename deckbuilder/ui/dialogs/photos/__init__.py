"""What the dialogs that read photos share: opening the files, and showing a page."""
