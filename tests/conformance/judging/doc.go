// Package judging checks the judge against other people's tools and problem
// packages, none of which is in this repository. Each check takes a path from
// the environment, and is skipped without it:
//
//	OIGO_SIO2JAIL         the sio2jail program, version 1.4.4 as on SIO's workers
//	OIGO_SINOL_MAKE       a clone of github.com/sio2project/sinol-make
//	OIGO_TASK_EXAMPLES    a clone of github.com/sio2project/task-package-examples
//	OIGO_OIOIOI           a clone of github.com/sio2project/oioioi
//	OIGO_PROBLEMTOOLS     a clone of github.com/Kattis/problemtools
//	OIGO_TESTLIB          a clone of github.com/MikeMirzayanov/testlib
package judging
