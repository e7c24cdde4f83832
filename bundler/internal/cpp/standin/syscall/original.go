package syscall

import "syscall"

//oigo:original
func hostIs(e Errno, target error) bool { return syscall.Errno(e).Is(target) }
