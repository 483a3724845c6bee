/* Linked into a C or C++ submission that runs on pipes, so that its prompts show at once. */
#include <stdio.h>

__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
