"""What is meant for the teacher never reaches players unremarked, and harmless words get no warning."""

from pathlib import Path

import pytest

from handoutkit.content import nodes
from handoutkit.readers.activity.reader import parse_activity

OPENING = "# Player page: Birds\n\nWhich bird cannot fly?\n\n"
FIRST_LINE = OPENING.count("\n") + 1

# A ¶ is a line's end.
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
ANSWERS: 1) 12  2) 15  3) 20
Ans = 56
Ans 56
(ans. 14 cm)
3 x 9 = ____ [Answer 27]
**Solution:** x = 4
__Answer__: Madrid
_Answer: Madrid_
Answer (for teacher): Madrid
Answer → Madrid
Answer key (do not print)¶¶1. b
## ANSWER SHEET¶¶1. b¶2. c
## Solutions to the problems¶¶x = 4
### Example answer¶¶The fox is sly.
## Marking notes¶¶One mark each.
## Marking criteria¶¶One mark for Madrid.
## Expected results¶¶It floats.
## Expected outcomes and answers¶¶It floats.
## Notes for the teacher¶¶It floats.
## For teachers only¶¶It floats.
## Guidance for staff¶¶It floats.
## Tutor notes¶¶It floats.
## Facilitator guide¶¶It floats.
## Instructor's key¶¶It floats.
## Answers and notes¶¶It floats.
## Hints and solutions¶¶It floats.
## Week 3 answers¶¶It floats.
## Fractions - Answers¶¶1/2
## Answers for checking¶¶1/2
Note for teacher - it floats
NOTE TO TEACHERS: it floats
[Teacher: it floats]
*Teacher note: it floats*
Teacher – it floats
Teacher says: the answer is 9
Teacher answer: nine
NB for teachers: nine
Teacher, the answer is nine.
Psst, the answer is nine!
Correct: b
Correct option: b
Key: 1b 2a 3c
Key: walrus
Sample answer: I like dogs because they are loyal.
Answers will vary, e.g. dog, cat.
The answers are 4, 8 and 12.
Solution to the riddle: a towel
Answer to the riddle: a towel
The solution is x = 3.
1. What is 6 x 7? Answer - 42
- [x] whale¶- [ ] shark
b) whale <- correct
| Sum | Correct answer |¶|---|---|¶| 2+2 | 4 |¶| 3+3 | 6 |
Antworten: 1a, 2b
Lösung zu Aufgabe 2: 14
## Lösungsvorschlag¶¶14
Hinweis für Lehrer: 14
Nur für die Lehrkraft: 14
## Lehrerhinweise¶¶14
Richtige Antwort: b
Solution : 14
## Correction¶¶14
Correction : 14
## Pour le professeur¶¶14
Note à l'enseignant : 14
Réponse possible : un chat
## Réponses¶¶14
## Solucionario¶¶14
Nota para el profesor: 14
Respuestas: 1a, 2b
La respuesta es 14.
## Para el maestro¶¶14
Posible respuesta: un gato
Answer: not enough water
Answer: (b)
Answer: <
Answer: sofa / couch
## Enseignant¶¶chien
Example: 2 + 2 = 4¶¶What is 3 + 3?¶Answer: 6
Answer: dog. Can you see why?
Answer: 1, 2, 3...
## Spelling test answers¶¶dog
## For the teacher¶¶1. ______ (kiwi)¶2. ______ (emu)
## For the teacher¶¶______¶¶It is the kiwi.
## For the teacher¶¶```lines¶2¶```¶¶It is the kiwi.
Teacher:¶____ is kiwi
Teacher:¶¶________¶kiwi
**Teacher:**¶1. ____ = kiwi
Answer: ______¶¶Teacher:¶It is the kiwi.
Name: ______¶Teacher:¶It is the kiwi.
Teacher: ____ stands for kiwi
Teacher: 1. ____ kiwi 2. ____ emu
Teacher notes: kiwi goes in the ____
## For the teacher: kiwi fills the ____
## Teacher's comments¶¶____ is kiwi
## Teacher and TA notes¶¶kiwi
Name one more.¶Teacher¶It is the kiwi.
## Für die Lehrkraft¶¶1. ______ (Kiwi)
Lehrerin:¶____ ist Kiwi
## Pour le professeur¶¶______¶¶kiwi
Note to teacher: ____ is kiwi
## Answer key¶¶1. ______ kiwi
## Answers¶¶1. ______¶2. kiwi
Answers: The ____ (kiwi) cannot fly.
Answer: ___kiwi___
Answer: ______ (kiwi)
Answers: true, false, true
Answers: true / false / true
Answers: yes, no
Answers: T/F/F
Answer: No, more than ten
Answer: A, B, D
Answer: a b d
Answer: A, B and C
Lösungen: richtig, falsch, falsch
Réponses : vrai, faux, vrai
Lsg.: Kiwi
3 + 4 = ____ (Lsg.: 7)
Lös.: Kiwi
Rép. : kiwi
Sol.: kiwi
TODO: check that kiwi is right
TODO add a picture of the kiwi
Name one more. [todo: make this harder]
Name one more. (TODO)
FIXME - kiwi is too easy
Notiz an mich: Kiwi prüfen
a) robin¶b) kiwi *
a) robin¶b) kiwi*¶c) wren
A. robin¶*B. kiwi¶C. wren
a) robin¶b) *kiwi
a) robin¶b) kiwi (*)
a) robin¶b) kiwi <--
a) robin¶b) **kiwi**¶c) wren
a) robin   b) kiwi *   c) wren
a) robin b) kiwi (correct) c) wren
- robin¶- kiwi *¶- wren
a) robin¶b) kiwi *¶¶* = correct answer
Answer: teacher
colour: brown¶size: small¶answer: kiwi
Clue: brown¶Answer: kiwi¶Hint: small
## Vocabulary¶¶bird - Vogel¶wing - Flügel¶Answer: kiwi
robin¶wren¶Answers¶kiwi¶emu
answers¶kiwi¶emu
1. The capital of Peru is ________. (A: Lima)
What is 7 x 8?   ans 56
Teacher copy - do not hand out
(For me: remember to bring the dice, the tricky one is no. 4)
SOLUTIONS 1) 4  2) 9  3) 16
A) Mercury¶B) Venus  <<< correct¶C) Mars
1. Whales are fish. T / F  (Answer F)
Answers (don't print!): cat, hat, mat
Correct order: 3, 1, 4, 2
Lösungen zum Selbstkorrigieren: 12, 15, 18
Lsg. 1a) 24  b) 36
Für mich: Aufgabe 3 ist zu schwer, noch ändern
a) der Hund¶b) die Hund¶c) das Hund¶¶Richtig ist a)
L: Kinder zählen lassen, Ergebnis 14
Corrigé de l'exercice 2 : a-3, b-1, c-2
R. : 45 billes
À ne pas imprimer : les réponses sont 4 et 9
Soluciones: V, F, V, V
a) Madrid (X)¶b) Sevilla¶c) Bilbao
OJO profe: la 3 tiene trampa, es 0
3 + 4 = ? (A: 7)
Name a bird that swims. A: penguin
b is correct
Answers: 1. T 2. F 3. T
Answers: Y, N, N
Answers: a, c
Answer: B and D
Answers - True False True
Antworten: ja, nein, ja
Respuestas: sí, no, sí
Answers:¶true, false, true
Answer: A, B or D are all accepted
(a) 12¶(b) 14 *¶(c) 16
A: robin¶B: kiwi *
a) robin¶¶b) kiwi *¶¶c) wren
## For the teacher¶Name: ______¶kiwi
For the teacher:¶____ kiwi
### Teacher¶1. ____¶2. ____¶kiwi, emu
Teacher: ______¶kiwi is the answer
Teacher: say "The ____ cannot fly" (kiwi)
Profesor:¶¶1. ____ kiwi
## TODO¶¶add pictures
- TODO: add pictures
To-do (me): fix question 3
Lsg: a, c
**Lsg.:** 12
Solution: cat¶Hint: pet
Across: bird¶Answer: kiwi¶Down: fish
| 1 | Teacher: it is kiwi |¶|---|---|¶| a | b |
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
Answer = ______
Answer: [          ]
Answer: x = ______
Ans: ______ kg
Answer here: ______
Final answer: ______
Answer: __
Answer: .......... (3)
Answer:   Yes   No
Answer: A, B or C
Answer: YES or NO
Answer all questions.
Answer 3 of the 5 questions.
Answer question 2 first.
Answer: use a full sentence.
**Answer the riddle**
## Answer sheet¶¶1. ______
## Answer box¶¶```lines¶2¶```
## Short answers¶¶Write one word.
## Multiple choice answers go in the grid
## Write the answers
## Match the questions to the answers
Answers must be in centimetres.
Answers should be rounded to one place.
Answers are on the back page.
The answers are all whole numbers.
Give your answer to 2 decimal places.
Is the answer bigger than 10?
Swap books and mark the answers.
Two answers are right.
Tick one answer.
Sam says the answer is 14. Is he right?
Hint: the answer is a colour.
Find the answer: add the tens first.
Estimate: ____ Answer: ____
Question: ______ Answer: ______
Problem: the bridge is weak.¶Solution: ______
A solution is a mixture of a solid and a liquid.
The solution is blue.
Solution A: 10 ml of water
Solution: a liquid with something dissolved in it
Key: red = hot, blue = cold
Key question: why do leaves fall?
Turn the key.
Wait for your teacher.
Give this to the teacher.
Hand it to your teacher: she will mark it.
Your teacher will read a story.
Teacher's name: ______
Teacher initials: ___
Class: 4B   Teacher: Mr Shah
Name: ______ Teacher: ______
## Ask the teacher
## Interview a teacher
## My favourite teacher
## Teacher says
## Thank you, teacher!
Write a note to your teacher.
Write a letter to the teacher: say what you liked.
Draw a present for the teacher.
One of you is the teacher.
teacher - someone who works in a school
Accept the challenge!
Children should get ten hours of sleep.
A: Hello!¶B: Hi!
Antworte in ganzen Sätzen.
Deine Antwort: ______
Ergebnis: ______
Zeige es der Lehrerin.
Lösungswort: _ _ _ _
Réponds aux questions.
Ta réponse : ______
Écris tes réponses ici.
Le professeur lit le texte.
Tu respuesta: ______
Comprueba tus respuestas.
Maestro: ______
## Busca la solución
Teacher: J. Smith
Staff: 12
## Example¶¶What is 3 + 3?¶Answer: 6
Answer: (2 marks)
| Job | Place |¶|---|---|¶| teacher | school |
The answer is always even.
Read on. Answer 3.
Name: ______¶Teacher:¶Date: ______
Name: ______¶Teacher:¶______
Teacher: ______ Date: ______
Teacher: ______   Room 4
## Teacher feedback¶¶______¶______
Name:¶Klasse:¶Lehrerin:
Answers:¶1. ______ cm¶2. ______ kg (2 marks)
Answers: ____ and ____
Answer: ______ (metres)
Answer: ______ (one word)
## Answer¶¶______ birds
Answer: true / false / not given
Answer: A  B  C  D
Answer: A or B
Answer: yes, no or maybe
Answer: T / F
Lsg.: ______
Lee TODO el texto.
TODO el mundo juega.
## TODO SOBRE MÍ
Todo es posible.
To do: read page 4
a) A*¶b) B¶c) C
a) +¶b) *¶c) /
a) *robin*¶b) *kiwi*
a) the **red** robin¶b) the kiwi
a) robin¶b) kiwi*¶¶*a bird from New Zealand
a) 3 * 4¶b) 5 + 2
a) Draw a robin.¶b) Explain why it flies. *
Pack these:¶- pencil¶- ruler *
teacher: Lehrer
answer - réponse
key: la clé
key: Schlüssel
die Antwort – the answer
teacher: Lehrer, pupil: Schüler
school: scuola¶answer: risposta¶book: libro
school: scuola¶book: libro¶teacher: insegnante
## Vocabulary¶¶- **Problem**: something that is wrong¶- **Solution**: a way to put it right
a) falsch - wrong¶b) richtig - correct
| English | French |¶|---|---|¶| answer | réponse |¶| book | livre |
| English | Italian |¶|---|---|¶| book | libro |¶| answer | risposta |¶| pen | penna |
questions¶answers¶pencils
- Fragen¶- Antworten¶- Hefte
todo - everything¶nada - nothing
Do both.¶a) **Read the text.**¶b) Draw it.
Fill in (a: before a consonant).
This is the answer.
Answer in metres: ________
Teacher: Ms Adeyemi      Class: 5C
Solutions: think of three ways to save water.
Answers can be found in paragraph 2.
**Answer:** I think that ______ because ______.
Key: N = north, S = south
Jobs¶doctor - hospital¶teacher - school¶chef - kitchen
Answer: T  F
Challenge questions have a star.¶¶a) 12 x 4¶b) 125 x 16 *
Teacher: Good morning!¶Tom: Good morning, Miss.
Antwort: Es sind ____ Äpfel.
Antwortsatz: ______________
der Lehrer - teacher¶die Tafel - board¶das Heft - exercise book
Lehrerin: Frau Özdemir
Lösung: ______ Probe: ______
Réponse : Il reste ...... billes.
le professeur = the teacher¶la réponse = the answer¶le stylo = the pen
Maîtresse : Bonjour les enfants !¶Léo : Bonjour !
Respuesta: SÍ / NO
la profesora: teacher (f)¶el alumno: pupil (m)
Where do you live?¶A: In Leeds.¶B: Me too.
Which hand?¶L: left¶R: right
Why?¶A: ________
Correct sentence: ____________
Put them in the correct order: cat, ant, bee.
For me: ______
a) f(x)¶b) g(y)
**a)** robin¶**b)** kiwi
a) x <= 3¶b) x > 3
a) ←¶b) →
## Vokabeln¶¶answer – Antwort¶question – Frage¶solution – Lösung¶result – Ergebnis
Lehrer: teacher¶Schüler: pupil
la clé : key¶la porte : door
1. teacher - profesor¶2. answer - respuesta¶3. key - llave
to answer: répondre¶to ask: demander¶to say: dire
key: a thing that opens a lock
Words: teacher, answer, key, school
teacher (n.): a person who teaches
answer (v) - to reply¶ask (v) - to put a question
Ergebnis – result¶Aufgabe – task
maestro – teacher; clave – key
```cards¶teacher¶answer¶key¶solution¶```
```python¶# TODO: write your loop here¶```
la correction - marking¶le cahier - notebook
Answer 1¶______
Name: ______¶Class: ______¶Teacher: ______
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


@pytest.mark.parametrize("label", ["## For the teacher", "Teacher:", "**Teacher notes:**", "## Teacher"])
@pytest.mark.parametrize("above", ["", "Answer: ______¶", "Name: ______¶"])
@pytest.mark.parametrize("below", ["1. ____ (kiwi)", "¶____ is kiwi", "¶______¶¶kiwi", "The ____ is a kiwi."])
def test_gaps_near_a_teachers_label_do_not_keep_it_with_the_players(above, label, below):
    activity = read(f"{above}{label}¶{below}")
    assert "kiwi" not in nodes.plain_text(nodes.inlines_in(activity.player_pages[0].blocks))
    assert [warning.line for warning in activity.warnings] == [FIRST_LINE + above.count("¶")]


def test_a_teacher_page_may_say_anything():
    assert not read("# Teacher page: Answers¶¶" + LEAKS.replace("\n", "\n\n")).warnings


def test_a_title_that_promises_answers_gets_a_warning():
    (warning,) = parse_activity(f"---\ntitle: Birds - answer key\n---\n{OPENING}", Path("birds.md")).warnings
    assert warning.line == 2
