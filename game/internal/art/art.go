// Package art names the pictures of the atlas, and draws the few that every
// screen shares: the widgets' skin, the logo and the cards. A picture's name is
// its sheet's and its id's: "head" in gardener.svg is GardenerHead.
package art

// Count is the number of pictures in the atlas, the font's included.
const Count = int(endEffects)
