"""What every layer needs: errors, translation, text files and the store."""
