// Names that reflection and recovered panics reach.
package main

import (
	"encoding/json"
	"fmt"
	"reflect"
)

type point struct{ Across, Down int }

func (p point) Total() int { return p.Across + p.Down }

func hiddenCall(hiddenValue any) any {
	return reflect.ValueOf(hiddenValue).MethodByName("Total").Call(nil)[0].Interface()
}

func main() {
	defer func() { fmt.Println(recover()) }()
	text, _ := json.Marshal(point{1, 2})
	fmt.Println(string(text), hiddenCall(point{1, 2}))
	_ = any(point{}).(interface{ missing() })
}
