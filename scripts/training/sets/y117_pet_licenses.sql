-- today: 2019-01-04
-- weight: 3
CREATE TABLE seattlepets AS SELECT * FROM rdataset('openintro/seattlepets') WHERE license_issue_date>='2018-07-01';
--? How many licenses did we issue last month?
SELECT count(*) FROM seattlepets WHERE license_issue_date>='2018-12-01'
SELECT count(DISTINCT license_number) FROM seattlepets WHERE license_issue_date>='2018-12-01'
--? how many cats are licensed
SELECT count(*) FROM seattlepets WHERE species='Cat'
--? licenses by type of animal
SELECT count(*) FROM seattlepets GROUP BY species
--? dogs in 98115
SELECT count(*) FROM seattlepets WHERE species='Dog' AND zip_code='98115'
--? How many pets are called Luna?
SELECT count(*) FROM seattlepets WHERE animal_name='Luna'
SELECT count(*) FROM seattlepets WHERE lower(animal_name)='luna'
--? cat licenses October
SELECT count(*) FROM seattlepets WHERE species='Cat' AND license_issue_date LIKE '2018-10%'
--? How many different dog breeds do we have?
SELECT count(DISTINCT primary_breed) FROM seattlepets WHERE species='Dog'
--? how many labs are on our books
SELECT count(*) FROM seattlepets WHERE primary_breed='Retriever, Labrador'
SELECT count(*) FROM seattlepets WHERE 'Retriever, Labrador' IN (primary_breed,secondary_breed)
--? What do people most often call their kitty?
/*first*/ SELECT animal_name FROM seattlepets WHERE species='Cat' AND animal_name IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? which part of town has the most pooches
/*first*/ SELECT zip_code FROM seattlepets WHERE species='Dog' GROUP BY 1 ORDER BY count(*) DESC
--? When was our counter busiest, which date?
/*first*/ SELECT license_issue_date FROM seattlepets GROUP BY 1 ORDER BY count(*) DESC
--? how many pets are nameless
SELECT count(*) FROM seattlepets WHERE animal_name IS NULL
--? What share of licenses are for dogs?
/*among*/ SELECT avg((species='Dog')::INT) FROM seattlepets
--? percent of cats that are domestic shorthairs
/*among*/ SELECT avg((primary_breed='Domestic Shorthair')::INT) FROM seattlepets WHERE species='Cat'
--? how many dogs are there per cat
/*among*/ SELECT count(*) FILTER(species='Dog')/count(*) FILTER(species='Cat') FROM seattlepets
--? licenses issued per month
SELECT count(*) FROM seattlepets GROUP BY left(license_issue_date,7)
--? Did we issue more in Q4 than Q3?
/*among*/ SELECT count(*) FROM seattlepets GROUP BY license_issue_date>='2018-10-01'
--? cats vs dogs in 98103
/*among*/ SELECT count(*) FROM seattlepets WHERE zip_code='98103' AND species IN ('Cat','Dog') GROUP BY species
--? Top 3 dog breeds
SELECT primary_breed FROM seattlepets WHERE species='Dog' GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
SELECT primary_breed,count(*) FROM seattlepets WHERE species='Dog' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which month had the fewest cat licenses?
/*first*/ SELECT date_trunc('month',license_issue_date::DATE)::DATE FROM seattlepets WHERE species='Cat' GROUP BY 1 ORDER BY count(*)
/*first*/ SELECT left(license_issue_date,7) FROM seattlepets WHERE species='Cat' GROUP BY 1 ORDER BY count(*)
/*first*/ SELECT monthname(license_issue_date::DATE) FROM seattlepets WHERE species='Cat' GROUP BY 1 ORDER BY count(*)
--? How many licenses did we issue last month? >> dogs only
SELECT count(*) FROM seattlepets WHERE license_issue_date>='2018-12-01' AND species='Dog'
--? how many cats are licensed >> and goats?
SELECT count(*) FROM seattlepets WHERE species='Goat'
--? dogs in 98115 >> by month
SELECT count(*) FROM seattlepets WHERE species='Dog' AND zip_code='98115' GROUP BY left(license_issue_date,7)
--? How much did we collect in license fees?
--? what share of dogs are neutered
