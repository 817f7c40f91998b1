export const decide = { choices: ["ship", "hold"], threshold: 0.8 };

export const decision = (choice, confidence, reason = "The tests pass.") =>
  JSON.stringify({ decision: choice, confidence, reason });

export const SURE = decision("ship", 0.9);
export const UNSURE = decision("ship", 0.6);
export const WHY = 'It chose "ship" with confidence 0.6, below the threshold of 0.8.';
