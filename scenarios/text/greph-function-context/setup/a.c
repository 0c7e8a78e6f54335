int x;
int f(void)
{
  needle();
}
