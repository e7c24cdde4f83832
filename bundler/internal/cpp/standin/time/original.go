package time

import "time"

// The real package's types.
//
//oigo:original
type (
	Time     = time.Time
	Duration = time.Duration
)

// What the patch takes from the real package.
//
//oigo:original
var (
	Unix     = time.Unix
	localLoc struct{ name string }
)

//oigo:original
var _ = initLocal // the real package calls it

//oigo:original
var _ = tzset // the real package calls it
