## The class plan

teach-answer = In { $minutes } minutes, a class can guess, see why the guess was wrong, and work a case out alone.
teach-minutes = { $from }–{ $to } min
teach-homework = Homework
teach-share = Open any screen and press Share for its QR code. Worksheets and their answer keys are under Worksheets.
teach-guess = Guess first
teach-guess-advice = Everyone guesses on their phone what a positive mammogram means. Take a show of hands, then reveal.
teach-story = Tell the story
teach-story-advice = Turn the pages with a clicker. Stop before each one, and ask the room what comes next.
teach-tree = Fill in a tree
teach-tree-advice = In pairs, students share a crowd out by who has the disease, and then by result.
teach-clinic = From study to clinic
teach-clinic-advice = The same test meets two groups of patients. Ask which slider would help most, then try it.
teach-threshold = Choose a threshold
teach-threshold-advice = Let the room decide where positive begins, and count what their choice costs.
teach-patient = One patient
teach-patient-advice = The chance was high and the test is negative. Would you send this patient home?
teach-practice = Practise
teach-practice-advice = Everyone gets the same problems, with a reason for each wrong answer.
teach-paper = Read a paper
teach-paper-advice = Do the lesson, then check a real paper under Research.
