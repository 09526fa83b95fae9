package text

// OwnName is what a language calls itself.
//
// Translators: this language's own name for itself, as Options lists it: "Deutsch", not the word for English.
const OwnName Message = "{#the name of this language}English"
