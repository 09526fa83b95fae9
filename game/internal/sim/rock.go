package sim

var rock = kindSpec{
	Info: Info{
		Name: "rock", Title: "Rock", Family: FamilyMeteor,
		Qualities:   ActsOnOthers | AnswersPlayer,
		Description: "Drifts down in formations that close and part again. Pop one as they meet, and its blast takes the rest for a chain.",
		Try:         "Wait for the rocks to bunch, then click one.",
	},
	day:    1,
	meteor: meteorSpec{rules: func(r *Rules) *MeteorRules { return &r.Rock }},
	exhibit: scene{meteors: []flight{
		{kind: KindRock, from: 620, to: 1130}, {kind: KindRock, from: 1130, to: 620},
		{kind: KindRock, from: 780, to: 970, behind: 50},
	}},
}
