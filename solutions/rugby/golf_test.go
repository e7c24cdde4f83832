package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/solutions/rugby/pool"
)

const haskellBytes = 177

func readTestdata(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// build compiles the given sources as one program.
func build(t *testing.T, sources ...string) string {
	t.Helper()
	dir := t.TempDir()
	args := []string{"build", "-o", "golf.exe"}
	for i, source := range sources {
		name := fmt.Sprintf("part%d.go", i)
		if err := os.WriteFile(filepath.Join(dir, name), []byte(source), 0o666); err != nil {
			t.Fatal(err)
		}
		args = append(args, name)
	}
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	return filepath.Join(dir, "golf.exe")
}

func runOn(t *testing.T, executable string, tables ...pool.Table) []string {
	t.Helper()
	var input strings.Builder
	for _, table := range tables {
		for _, row := range table {
			fmt.Fprintln(&input, row[pool.Win], row[pool.Loss], row[pool.Draw])
		}
	}
	cmd := exec.Command(executable)
	cmd.Stdin = strings.NewReader(input.String())
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

// golfAnswer is the readable solution's answer in the golfed notation.
func golfAnswer(table pool.Table) string {
	var cells [pool.Teams * pool.Teams]pool.Result
	if grid, unique := pool.Solve(table); unique {
		for team := range grid {
			copy(cells[team*pool.Teams:], grid[team][:])
		}
	}
	return fmt.Sprint(cells)
}

// feasibleTables returns every table that some pool produces.
func feasibleTables() []pool.Table {
	var tables []pool.Table
	seen := map[pool.Table]bool{}
	for code := range 59049 { // 3^10
		var table pool.Table
		for a := range pool.Teams {
			for b := range a {
				table[a][code%3]++
				table[b][(4-code%3)%3]++
				code /= 3
			}
		}
		if !seen[table] {
			seen[table] = true
			tables = append(tables, table)
		}
	}
	return tables
}

// randomTables returns tables with rows that add up to 4, nearly all impossible.
func randomTables(rng *rand.Rand, n int) []pool.Table {
	tables := make([]pool.Table, n)
	for i := range tables {
		for game := range pool.Teams * pool.Games {
			tables[i][game/pool.Games][rng.IntN(3)]++
		}
	}
	return tables
}

// cornerTables are the nearest to being taken for the error value, which is all zeros.
var cornerTables = []pool.Table{
	{{4, 0, 0}, {4, 0, 0}, {4, 0, 0}, {4, 0, 0}, {4, 0, 0}},
	{{0, 4, 0}, {0, 4, 0}, {0, 4, 0}, {0, 4, 0}, {0, 4, 0}},
	{{0, 0, 4}, {0, 0, 4}, {0, 0, 4}, {0, 0, 4}, {0, 0, 4}},
	{{2, 2, 0}, {2, 2, 0}, {2, 2, 0}, {2, 2, 0}, {2, 2, 0}},
	{{4, 0, 0}, {3, 1, 0}, {2, 2, 0}, {1, 3, 0}, {0, 4, 0}},
}

// checkGolf compares the function and the program with the readable solution.
func checkGolf(t *testing.T, tables []pool.Table) {
	t.Helper()
	function, program := readTestdata(t, "function.golf"), readTestdata(t, "program.go")
	t.Logf("function: %d bytes; program: %d bytes; %d tables", len(function), len(program), len(tables))
	if len(function) >= haskellBytes {
		t.Errorf("the function has %d bytes, want under %d", len(function), haskellBytes)
	}
	driver := build(t,
		readTestdata(t, "driver.go"),
		"package main;var golf="+function,
		strings.Replace(program, `import."fmt";func main`, "func program", 1))
	lines := runOn(t, driver, tables...)
	if len(lines) != 2*len(tables) {
		t.Fatalf("got %d answers, want %d", len(lines), 2*len(tables))
	}
	for i, table := range tables {
		if want := golfAnswer(table); lines[2*i] != want || lines[2*i+1] != want {
			t.Fatalf("%v:\nfunction %s\n program %s\n    want %s", table, lines[2*i], lines[2*i+1], want)
		}
	}
}

func TestGolfOnASample(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	tables := append(randomTables(rng, 30), cornerTables...)
	feasible := feasibleTables()
	for range 120 {
		tables = append(tables, feasible[rng.IntN(len(feasible))])
	}
	checkGolf(t, tables)
}

func TestGolfedProgramAsItStands(t *testing.T) {
	program := build(t, readTestdata(t, "program.go"))
	for _, table := range cornerTables {
		if got, want := runOn(t, program, table), golfAnswer(table); len(got) != 1 || got[0] != want {
			t.Errorf("%v: got %v, want %s", table, got, want)
		}
	}
}
