submit: answer_is
instruction: false
items:
  - {id: passed, input: "Six and six?", target: 12}
  - {id: judged, input: "Ten and two?", target: 12}
  - {id: wrong, input: "Nine and three?", target: 12}
  - {id: error, input: "Lost and found?", target: 12}
