"""Links a program's modules, and only the parts of the kernel and the library that they reach, into one script."""
