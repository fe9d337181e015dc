-- today: 1989-12-20
-- weight: 3
CREATE TABLE complete_old AS SELECT * FROM rdataset('ratdat/complete_old');
--? How many animals have we caught this year?
SELECT count(*) FROM complete_old WHERE year=1989
SELECT count(species_id) FROM complete_old WHERE year=1989
--? average weight by sex
SELECT avg(weight) FROM complete_old WHERE sex IS NOT NULL GROUP BY sex
SELECT avg(weight) FROM complete_old GROUP BY sex
--? captures by plot type
SELECT count(*) FROM complete_old GROUP BY plot_type
SELECT count(species_id) FROM complete_old GROUP BY plot_type
--? How many birds have we recorded?
SELECT count(*) FROM complete_old WHERE taxa='Bird'
--? average hind foot length for Dipodomys
SELECT avg(hindfoot_length) FROM complete_old WHERE genus='Dipodomys'
--? how many captures last month
SELECT count(*) FROM complete_old WHERE year=1989 AND month=11
SELECT count(species_id) FROM complete_old WHERE year=1989 AND month=11
--? How many different species have we seen?
SELECT count(DISTINCT species_id) FROM complete_old
SELECT count(DISTINCT species) FROM complete_old
SELECT count(DISTINCT species_id) FROM complete_old WHERE species<>'sp.'
--? females caught on plot 12 in 1985
SELECT count(*) FROM complete_old WHERE sex='F' AND plot_id=12 AND year=1985
--? How heavy is a typical Neotoma?
SELECT avg(weight) FROM complete_old WHERE genus='Neotoma'
SELECT median(weight) FROM complete_old WHERE genus='Neotoma'
--? what turns up in our traps most often?
/*first*/ SELECT species FROM complete_old GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT species_id FROM complete_old GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT genus FROM complete_old GROUP BY 1 ORDER BY count(*) DESC
--? How many animals never got weighed?
SELECT count(*) FROM complete_old WHERE weight IS NULL
SELECT count(species_id) FROM complete_old WHERE weight IS NULL
--? Which was our busiest field season?
/*first*/ SELECT year FROM complete_old GROUP BY 1 ORDER BY count(*) DESC
--? What percent of captures are male?
/*among*/ SELECT avg((sex='M')::INT) FROM complete_old
/*among*/ SELECT count(*) FILTER(WHERE sex='M')/count(*) FROM complete_old
--? share of records from control plots
/*among*/ SELECT avg((plot_type='Control')::INT) FROM complete_old
--? What share of the 1988 catch was merriami?
/*among*/ SELECT count(*) FILTER(WHERE species='merriami')/count(*) FROM complete_old WHERE year=1988
/*among*/ SELECT avg((species='merriami')::INT) FROM complete_old WHERE year=1988
--? spectabilis captures per year
SELECT count(*) FROM complete_old WHERE species='spectabilis' GROUP BY year
--? Did we catch more in 1988 than in 1987?
/*among*/ SELECT count(*) FROM complete_old WHERE year IN (1987,1988) GROUP BY year
/*among*/ SELECT count(species_id) FROM complete_old WHERE year IN (1987,1988) GROUP BY year
--? ordii vs merriami average weight
/*among*/ SELECT avg(weight) FROM complete_old WHERE species IN ('ordii','merriami') GROUP BY species
--? top 5 plots by captures
SELECT plot_id FROM complete_old GROUP BY 1 ORDER BY count(*) DESC LIMIT 5
--? Which genus is heaviest on average?
/*first*/ SELECT genus FROM complete_old GROUP BY 1 ORDER BY avg(weight) DESC
--? How many animals have we caught this year? >> by month
SELECT count(*) FROM complete_old WHERE year=1989 GROUP BY month
SELECT count(species_id) FROM complete_old WHERE year=1989 GROUP BY month
--? How many birds have we recorded? >> and rabbits?
SELECT count(*) FROM complete_old WHERE taxa='Rabbit'
--? captures by plot type >> only 1986
SELECT count(*) FROM complete_old WHERE year=1986 GROUP BY plot_type
SELECT count(species_id) FROM complete_old WHERE year=1986 GROUP BY plot_type
--? average tail length by species
--? How many of the females were pregnant?
