/* Prints 2^n - 1 with GMP. */
#include <stdio.h>
#include <stdlib.h>

#include <gmp.h>

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    mpz_t count;
    mpz_init(count);
    mpz_ui_pow_ui(count, 2, strtoul(argv[1], NULL, 10));
    mpz_sub_ui(count, count, 1);
    mpz_out_str(stdout, 10, count);
    putchar('\n');
    return 0;
}
