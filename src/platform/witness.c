#include "platform/witness.h"

void fr_witness(Witness *witness, Answer *answer)
{
    if (witness && answer->subject < QUESTION_SUBJECTS)
        witness->hear(witness, answer);
}

const char *fr_witness_text(Witness *witness, Question question, int subject, const char *text)
{
    Answer answer = {question, (unsigned)subject, text};
    fr_witness(witness, &answer);
    return answer.text;
}

double fr_witness_number(Witness *witness, Question question, double number)
{
    Answer answer = {question, .numbers = {number}};
    fr_witness(witness, &answer);
    return answer.numbers[0];
}
