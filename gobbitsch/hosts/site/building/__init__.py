"""`gobbitsch site`: writes the site into a folder."""
