package heap

import "container/heap"

// Interface is the real package's.
//
//oigo:original
type Interface = heap.Interface

//oigo:original
var _ = down // the real package calls it
