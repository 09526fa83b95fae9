package bot

const SwitchTime = switchTime
