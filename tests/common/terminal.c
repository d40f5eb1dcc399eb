/* Usage: terminal KEYS PROGRAM [ARGUMENT ...]
 * Runs the program with a pseudo-terminal as its stdin, on which KEYS have been typed.
 * It is C because safe Rust cannot open a pseudo-terminal without a package. */
#define _XOPEN_SOURCE 600
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int count, char **arguments) {
    int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    if (count < 3 || keyboard < 0 || grantpt(keyboard) || unlockpt(keyboard)) return 126;
    int terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY);
    if (terminal < 0 || dup2(terminal, STDIN_FILENO) < 0) return 126;
    if (write(keyboard, arguments[1], strlen(arguments[1])) < 0) return 126;
    execv(arguments[2], arguments + 2);
    return 127;
}
