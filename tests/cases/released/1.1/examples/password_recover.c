/* Lists the passwords that fit three samples, then looks into a list that is too long to print. */
#include <cardpuzzle/password_count.h>

#include <stdio.h>
#include <string.h>

static bool print_password(void *context, const char *password)
{
    return fprintf(context, "%s\n", password) > 0;
}

static cpz_status print_the_middle(cpz_password_counter *counter)
{
    cpz_password_number count;
    cpz_password_slice second_half;
    char digits[CPZ_PASSWORD_NUMBER_TEXT_SIZE];
    char password[CPZ_PASSWORD_TEXT_SIZE];

    cpz_status status = cpz_password_counter_count(counter, &count);
    if (status == CPZ_OK)
        status = cpz_password_shard(&second_half, count, 2, 2);
    if (status == CPZ_OK)
        status = cpz_password_counter_unrank(counter, password, sizeof password, second_half.first);
    if (status == CPZ_OK) {
        cpz_password_number_format(digits, sizeof digits, count);
        printf("%s passwords, with %s in the middle\n", digits, password);
    }
    return status;
}

int main(void)
{
    const char *few = "319\n180\n390\n";
    cpz_status status = cpz_password_recover(few, strlen(few), print_password, stdout, NULL, NULL);

    const char *many = "abc,def,ghi,jkl,mno,pqr,stu,vwx,yz0";
    cpz_password_samples *samples = NULL;
    cpz_password_counter *counter = NULL;
    if (status == CPZ_OK)
        status = cpz_password_samples_parse(&samples, many, strlen(many), CPZ_PASSWORD_TRIPLES,
                                            NULL, NULL);
    if (status == CPZ_OK)
        status = cpz_password_counter_create(&counter, samples, NULL);
    if (status == CPZ_OK)
        status = print_the_middle(counter);
    cpz_password_counter_destroy(counter);
    cpz_password_samples_destroy(samples);

    if (status != CPZ_OK)
        fprintf(stderr, "%s\n", cpz_status_text(status));
    return status != CPZ_OK;
}
