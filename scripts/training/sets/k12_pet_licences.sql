-- today: 2019-01-07
-- offers: false
CREATE TABLE licenses AS SELECT * REPLACE (license_issue_date::DATE AS license_issue_date) FROM rdataset('openintro/seattlepets') WHERE zip_code::VARCHAR IN ('98121','98101','98104') AND license_issue_date>='2017-01-01';
--? licenses issued in 2018
SELECT count(*) FROM licenses WHERE year(license_issue_date)=2018
--? count by species
SELECT count(*) FROM licenses GROUP BY species
--? how many dogs in 98121
SELECT count(*) FROM licenses WHERE species='Dog' AND zip_code='98121'
--? licenses per zip
SELECT count(*) FROM licenses GROUP BY zip_code
--? cat licenses last month
SELECT count(*) FROM licenses WHERE species='Cat' AND license_issue_date BETWEEN '2018-12-01' AND '2018-12-31'
--? how many different dog breeds do we have
SELECT count(DISTINCT primary_breed) FROM licenses WHERE species='Dog'
--? how many pugs
SELECT count(*) FROM licenses WHERE primary_breed='Pug'
SELECT count(*) FROM licenses WHERE primary_breed='Pug' OR secondary_breed='Pug'
--? date of the latest license
SELECT max(license_issue_date) FROM licenses
--? how many pets are called Luna
SELECT count(*) FROM licenses WHERE animal_name='Luna'
--? how many labs are registered
SELECT count(*) FROM licenses WHERE primary_breed='Retriever, Labrador'
SELECT count(*) FROM licenses WHERE primary_breed='Retriever, Labrador' OR secondary_breed='Retriever, Labrador'
--? how many have no name on file
SELECT count(*) FROM licenses WHERE animal_name IS NULL
--? which area has the most cats
/*first*/ SELECT zip_code FROM licenses WHERE species='Cat' GROUP BY 1 ORDER BY count(*) DESC
--? terriers of any kind, how many
SELECT count(*) FROM licenses WHERE primary_breed ILIKE '%terrier%'
SELECT count(*) FROM licenses WHERE primary_breed ILIKE '%terrier%' OR secondary_breed ILIKE '%terrier%'
--? how many did we sign up from June to August 2018
SELECT count(*) FROM licenses WHERE license_issue_date BETWEEN '2018-06-01' AND '2018-08-31'
--? what percent are cats
/*among*/ SELECT avg((species='Cat')::INT) FROM licenses
--? dogs per cat
/*among*/ SELECT count(*) FILTER (species='Dog')/count(*) FILTER (species='Cat') FROM licenses
--? share of dogs with a second breed listed
/*among*/ SELECT count(secondary_breed)/count(*) FROM licenses WHERE species='Dog'
--? what share of the cats are domestic shorthairs
/*among*/ SELECT avg((primary_breed='Domestic Shorthair')::INT) FROM licenses WHERE species='Cat'
--? 2018 vs 2017
/*among*/ SELECT count(*) FROM licenses GROUP BY year(license_issue_date)
--? more dogs or cats in 98104?
/*among*/ SELECT count(*) FROM licenses WHERE zip_code='98104' AND species IN ('Dog','Cat') GROUP BY species
--? is Max more popular than Charlie
/*among*/ SELECT count(*) FROM licenses WHERE animal_name IN ('Max','Charlie') GROUP BY animal_name
--? top 3 dog breeds
SELECT primary_breed FROM licenses WHERE species='Dog' GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? most popular dog name
/*first*/ SELECT animal_name FROM licenses WHERE species='Dog' AND animal_name IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? which zip had the fewest licenses last year
/*first*/ SELECT zip_code FROM licenses WHERE year(license_issue_date)=2018 GROUP BY 1 ORDER BY count(*)
--? licenses by month for 2018
SELECT count(*) FROM licenses WHERE year(license_issue_date)=2018 GROUP BY month(license_issue_date)
--? dog licenses in 2017 >> and cats
SELECT count(*) FROM licenses WHERE species='Cat' AND year(license_issue_date)=2017
--? most common dog breed >> what about for cats
/*first*/ SELECT primary_breed FROM licenses WHERE species='Cat' GROUP BY 1 ORDER BY count(*) DESC
--? licenses in 98101 >> by year
SELECT count(*) FROM licenses WHERE zip_code='98101' GROUP BY year(license_issue_date)
--? how much did we collect in fees
--? how many of the dogs are microchipped
