document.title = "Teammates";
