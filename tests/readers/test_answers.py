"""What is meant for the teacher never reaches players unremarked, and harmless words get no warning."""

from pathlib import Path

import pytest

from handoutkit.content import nodes
from handoutkit.readers.activity.reader import parse_activity

OPENING = "# Player page: Birds\n\nWhich bird cannot fly?\n\n"
FIRST_LINE = OPENING.count("\n") + 1

# Each gives away "kiwi". A ¶ is a line's end.
LEAKS = """
Answer: kiwi
ANSWER - kiwi
Ans. kiwi
Ans: kiwi
answer = kiwi
**Answer:** kiwi
**Answer**: kiwi
*Answer: kiwi*
> Answer: kiwi
- Answer: kiwi
Answers: 1 kiwi, 2 emu
Answer 1: kiwi
Answer to question 2: kiwi
Correct answer: kiwi
Expected answer – kiwi
Possible answers: kiwi, emu
Sample response: kiwi
Solution: kiwi
Mark scheme: kiwi (1 mark)
Marking guide: one mark for kiwi
Name one more. (Answer: kiwi)
Name one more. [ans: kiwi]
Name one more. Answer: kiwi
Name one more ______ (answer kiwi)
The answer is kiwi.
The correct answer is kiwi.
Answer:¶kiwi
Answers¶¶kiwi
**Answer key**¶¶kiwi
## Answer¶¶kiwi
## Answers to part A¶¶kiwi
### Worked solutions¶¶kiwi
## Quiz answers¶¶kiwi
## Birds (answers)¶¶kiwi
## Key¶¶kiwi
Model answers¶-------------¶¶kiwi
## Notes for teachers¶¶kiwi
## Teaching tips¶¶Say kiwi.
## For the adult¶¶kiwi
Note to the teacher: it is the kiwi
Teacher's note: kiwi
Teacher tip: hint at the kiwi
Teachers: look for kiwi
TA: prompt for kiwi
Name one more. (Teacher only: kiwi)
Name one more. (for the teacher: kiwi)
Do not show this to pupils: kiwi
Remove before printing: kiwi
Accept kiwi or emu.
Pupils should say kiwi.
a) robin¶b) kiwi (correct)
a) robin¶b) kiwi ✓
Q: And another?¶A: kiwi
| Question | Answer |¶|---|---|¶| No wings? | kiwi |
| Question | 1 |¶|---|---|¶| Answer | kiwi |
Lösung: kiwi
Antwort: kiwi
## Lösungen¶¶kiwi
## Musterlösung¶¶kiwi
## Hinweise für die Lehrkraft¶¶kiwi
Lehrerin: kiwi
Die richtige Antwort ist kiwi.
Réponse : kiwi
## Corrigé¶¶kiwi
Réponses attendues : kiwi
## Note pour l’enseignant¶¶kiwi
Professeur : kiwi
La bonne réponse est kiwi.
Respuesta: kiwi
## Soluciones¶¶kiwi
Respuesta correcta: kiwi
## Notas para el docente¶¶kiwi
Profesora: kiwi
Solucion: kiwi
"""

HARMLESS = """
Answer: ____
Answer: ________ cm
Answer: £______
Answer: ..........
Answer: …………
**Answer:** ______ [2 marks]
Answer:
Answer:¶¶```lines¶2¶```
Answers:¶¶1. ______¶2. ______
## Answer¶¶```lines¶3¶```
Answer: yes / no
Answer: true or false?
Answer: ☐ yes ☐ no
Answer: (circle one)
Answer: The bird is a ______.
Your answer: ______
My answer is ______.
The answer is ______.
Answer the questions.
Answer in full sentences.
## Answer these questions
## Check your answers
## Questions and answers
## Your answers
Write your answer below.
Explain your answer: use the word because.
Compare answers with a partner.
There is no right answer.
What is the answer?
The answer is in the text.
If the answer is even, move two cells.
The answer is 12. What is the question?
Circle the correct answer.
Choose the correct answer: robin, kiwi or wren.
Example: 2 + 2¶Answer: 4
Ask your teacher.
Ask your teacher for the answers.
Show your teacher: hold up the card.
Teacher: ____________
Teacher: Mrs Okafor
Name:¶Class:¶Teacher:
Teacher's signature: ________
Teacher's comment: ________
## Teacher's comments¶¶```lines¶2¶```
Teachers work in schools.
The teacher reads a word.
## The teacher and the fox
## Teachers in Victorian times
- nurse¶- teacher¶- farmer
nurse¶teacher¶farmer
Teacher: Where is your book?¶Pupil: I left it at home.
| Question | Answer |¶|---|---|¶| No wings? | |
| Teacher | Room |¶|---|---|¶| Mr Lee | 4 |
## Solutions and mixtures
Stir the solution.
Key: one star stands for two birds
## Key words
```python¶answer = 42¶```
Antwort: ______
Frage deine Lehrerin.
Schreibe die Lösung auf.
## Finde die Lösung
Réponse : ______
Demande à ton professeur.
Corrige les phrases.
Il a dix ans. Elle a neuf ans.
Entoure la bonne réponse.
Respuesta: ______
Pregunta a tu profesor.
Escribe la respuesta correcta.
"""


def read(typed):
    return parse_activity(OPENING + typed.replace("¶", "\n"), Path("birds.md"))


@pytest.mark.parametrize("typed", LEAKS.strip().splitlines())
def test_what_is_meant_for_the_teacher_gets_one_warning_at_its_line(typed):
    (warning,) = read(typed).warnings
    assert FIRST_LINE <= warning.line <= FIRST_LINE + typed.count("¶")
    assert "Teacher page" in warning.advice


@pytest.mark.parametrize("typed", HARMLESS.strip().splitlines())
def test_harmless_words_get_no_warning_and_stay_with_the_players(typed):
    activity = read(f"{typed}¶¶Now draw it.")
    assert (activity.warnings, activity.teacher_pages) == ((), ())
    assert nodes.plain_text(nodes.inlines_in(activity.player_pages[0].blocks)).endswith("Now draw it.")


def test_a_teacher_page_may_say_anything():
    assert not read("# Teacher page: Answers¶¶" + LEAKS.replace("\n", "\n\n")).warnings


def test_a_title_that_promises_answers_gets_a_warning():
    (warning,) = parse_activity(f"---\ntitle: Birds - answer key\n---\n{OPENING}", Path("birds.md")).warnings
    assert warning.line == 2
