// A slow solution: it remembers no position, and spells out every line of every board.
package main

import (
	"fmt"
	"strconv"
	"strings"
)

var lines = []string{"123", "456", "789", "147", "258", "369", "159", "357"}

func hasLine(board, player string) bool {
	var spelt []string
	for _, line := range lines {
		word := ""
		for _, cell := range line {
			word += strings.Split(board, "")[cell-'1']
		}
		spelt = append(spelt, word)
	}
	return strings.Contains(strings.Join(spelt, " "), strings.Repeat(player, 3))
}

// solve returns 1, 0 or -1 for the mover's win, draw or loss, and the cells that achieve it.
func solve(board, mover, other string) (value int, cells []string) {
	switch {
	case hasLine(board, other):
		return -1, nil
	case hasLine(board, mover):
		return 1, nil
	case !strings.Contains(board, "."):
		return 0, nil
	}
	value = -1
	for i := range board {
		if board[i] != '.' {
			continue
		}
		reply, _ := solve(board[:i]+mover+board[i+1:], other, mover)
		if -reply > value {
			value, cells = -reply, nil
		}
		if -reply == value && value >= 0 {
			cells = append(cells, strconv.Itoa(i+1))
		}
	}
	return value, cells
}

func main() {
	var top, middle, bottom string
	if _, err := fmt.Scan(&top, &middle, &bottom); err != nil {
		panic(err)
	}
	board, mover, other := top+middle+bottom, "O", "X"
	if strings.Count(board, "O") > strings.Count(board, "X") {
		mover, other = other, mover
	}
	value, cells := solve(board, mover, other)
	fmt.Println([]string{"NIE", "REMIS", "TAK"}[value+1])
	fmt.Println(strings.Join(cells, ""))
}
