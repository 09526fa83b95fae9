package progress

var Generations = generations

type Generation = generation
