// The window lives in this folder.
