/* What a game asks of the outside world, rather than being told by an event. A witness notes each
 * answer for a recording, or replaces it with the recorded one. */
#ifndef PLATFORM_WITNESS_H
#define PLATFORM_WITNESS_H

#include <stddef.h>

/* Recordings store these numbers. */
typedef enum {
    QUESTION_SETTINGS,
    QUESTION_CLIPBOARD,
    QUESTION_KEY_LABEL,
    QUESTION_PAD_NAME,
    QUESTION_FULLSCREEN,
    QUESTION_REFRESH_RATE,
    QUESTION_STATS,
    QUESTION_COUNT
} Question;

enum { QUESTION_SUBJECTS = 256 };

typedef struct {
    Question question;
    unsigned subject; /* the key or the pad */
    const char *text; /* a replacement lasts as long as the witness */
    double numbers[3];
} Answer;

typedef struct Witness Witness;
struct Witness {
    void (*hear)(Witness *witness, Answer *answer);
};

/* `witness` may be NULL. */
void fr_witness(Witness *witness, Answer *answer);
const char *fr_witness_text(Witness *witness, Question question, int subject, const char *text);
double fr_witness_number(Witness *witness, Question question, double number);

#endif
