// Package solutions checks the solutions' bundled files, each compiled alone,
// on far more inputs than their test folders hold.
//
// Some of the answers are not ours to include. OIGO_PROBLEMS is the path of a folder with:
//
//	kolko-krzyzyk/answers.txt  nine cells, then the answer's words
//	rugby/answers.txt          15 digits, then the 25 cells or "many"
//	atari-go/lessons.txt       81 points, then the winner
//	glosowanie/glo*ocen.in     the organisers' examples
package solutions
