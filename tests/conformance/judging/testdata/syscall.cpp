// Makes the system call whose number and first argument it reads, with zeros for
// the other arguments, and prints the error that it gets.
#include <unistd.h>

#include <cerrno>
#include <cstdio>

int main() {
  long number, argument;
  if (scanf("%ld %ld", &number, &argument) != 2) return 1;
  printf("%d\n", syscall(number, argument, 0, 0, 0, 0, 0) < 0 ? errno : 0);
}
