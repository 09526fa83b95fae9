package progress

var Generations = generations
