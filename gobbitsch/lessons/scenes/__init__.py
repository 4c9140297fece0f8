"""The pictures, and parts of pictures, that several lessons or their tabs share."""
