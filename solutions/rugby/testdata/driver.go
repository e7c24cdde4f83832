// The driver runs both golfed answers on many tables in one process: it reads
// tables and prints two grids for each. The test adds the function as golf,
// and the program with its main renamed and the Scan and Print below for
// fmt's, which spares it 59,000 system calls a table.
package main

import "fmt"

var unread []int

func Scan(n *rune) {
	if len(unread) > 0 {
		*n, unread = rune(unread[0]), unread[1:]
	}
}

func Print(grid [25]rune) { fmt.Println(grid) }

func main() {
	for {
		var table [5][3]int
		unread = nil
		for team := range table {
			row := &table[team]
			if _, err := fmt.Scan(&row[0], &row[1], &row[2]); err != nil {
				return
			}
			unread = append(unread, row[:]...)
		}
		fmt.Println(golf(table))
		program()
	}
}
