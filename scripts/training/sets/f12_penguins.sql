-- today: 2010-02-01
-- offers: false
CREATE TABLE penguins AS FROM rdataset('palmerpenguins/penguins');
--? how many of each species
SELECT count(*) FROM penguins GROUP BY species
--? mean body mass of gentoos
SELECT avg(body_mass_g) FROM penguins WHERE species='Gentoo'
--? females on Dream island, count
SELECT count(*) FROM penguins WHERE sex='female' AND island='Dream'
--? longest flipper measured
SELECT max(flipper_length_mm) FROM penguins
--? average bill depth per island
SELECT avg(bill_depth_mm) FROM penguins GROUP BY island
--? how many did we measure last year
SELECT count(*) FROM penguins WHERE year=2009
--? median flipper length for male adelies
SELECT median(flipper_length_mm) FROM penguins WHERE sex='male' AND species='Adelie'
--? counts by species and island
SELECT count(*) FROM penguins GROUP BY species, island
--? what does a chinstrap weigh
SELECT avg(body_mass_g) FROM penguins WHERE species='Chinstrap'
--? which kind has the longest beak
/*first*/ SELECT species FROM penguins GROUP BY 1 ORDER BY avg(bill_length_mm) DESC
/*first*/ SELECT species FROM penguins GROUP BY 1 ORDER BY max(bill_length_mm) DESC
--? where do the gentoos live
SELECT DISTINCT island FROM penguins WHERE species='Gentoo'
--? how many birds are over 5 kilos
SELECT count(*) FROM penguins WHERE body_mass_g>5000
--? how many couldn't be sexed
SELECT count(*) FROM penguins WHERE sex IS NULL
--? how light was the lightest one
SELECT min(body_mass_g) FROM penguins
--? what percentage are Adelie
/*among*/ SELECT avg((species='Adelie')::INT) FROM penguins
--? share of Biscoe birds that are male
/*among*/ SELECT avg((sex='male')::INT) FROM penguins WHERE island='Biscoe'
/*among*/ SELECT count(*) FILTER (sex='male')/count(*) FROM penguins WHERE island='Biscoe'
--? bill length to depth ratio for each species
SELECT avg(bill_length_mm/bill_depth_mm) FROM penguins GROUP BY species
SELECT avg(bill_length_mm)/avg(bill_depth_mm) FROM penguins GROUP BY species
--? what fraction of chinstraps have flippers over 200mm
/*among*/ SELECT avg((flipper_length_mm>200)::INT) FROM penguins WHERE species='Chinstrap'
--? are males heavier than females
/*among*/ SELECT avg(body_mass_g) FROM penguins WHERE sex IS NOT NULL GROUP BY sex
--? adelie flippers on Torgersen vs Dream
/*among*/ SELECT avg(flipper_length_mm) FROM penguins WHERE species='Adelie' AND island<>'Biscoe' GROUP BY island
--? did we sample more in 2008 than 2007?
/*among*/ SELECT count(*) FROM penguins WHERE year<2009 GROUP BY year
--? island with the most penguins
/*first*/ SELECT island FROM penguins GROUP BY 1 ORDER BY count(*) DESC
--? which species is rarest
/*first*/ SELECT species FROM penguins GROUP BY 1 ORDER BY count(*)
--? in which year were the birds heaviest on average
/*first*/ SELECT year FROM penguins GROUP BY 1 ORDER BY avg(body_mass_g) DESC
--? gentoo weight trend over the years
SELECT avg(body_mass_g) FROM penguins WHERE species='Gentoo' GROUP BY year
--? average bill length by species >> females only
SELECT avg(bill_length_mm) FROM penguins WHERE sex='female' GROUP BY species
--? how many on Torgersen >> and what's their average mass
SELECT avg(body_mass_g) FROM penguins WHERE island='Torgersen'
--? max body mass for adelie >> min?
SELECT min(body_mass_g) FROM penguins WHERE species='Adelie'
--? how old are the gentoos on average
--? eggs laid per nest by island
