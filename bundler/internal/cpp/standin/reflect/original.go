package reflect

// The compiler calls these by name.
//
//oigo:original
var _ = []any{startVisits, isVisited}
