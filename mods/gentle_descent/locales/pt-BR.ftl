### Brazilian Portuguese, translated by a model.

## mod.yaml

a-gentler-descent = Uma Descida Mais Suave
a-hardier-hero-a-bigger-bag-slower-hunger-67d5 = Mais vida, bolsa maior, fome mais lenta e cavernas mais brandas.
