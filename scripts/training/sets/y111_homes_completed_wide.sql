-- today: 2025-03-18
-- weight: 3
CREATE TABLE dwelling_completions AS SELECT 'D'||(601+a) AS "Area code", ['Aldermoor','Brayford','Calderton','Denby Vale','Eskdale','Foxley','Granthorpe','Hexworth','Ilbury','Kelsford','Langmere','Morwick','Netherby','Ormsley','Penhallow','Quenby','Rothwick','Selbourne','Thornbury','Ulverdale','Varley','Wexcombe','Yarnton','Zelah'][a+1] AS "Local authority", ['North','East','South','West'][1+a%4] AS Region, pick(a,'u',['Urban','Rural','Coastal']) AS "Area classification", ['Market sale','Social rent','Shared ownership','Build to rent','Self build'][t] AS Tenure, ['Houses','Flats'][k] AS "Dwelling type", (b*(.5+rnd(j,'6')))::INT AS "2016", (b*(.55+rnd(j,'7')))::INT AS "2017", (b*(.6+rnd(j,'8')))::INT AS "2018", (b*(.75+rnd(j,'9')))::INT AS "2019", (b*(.25+rnd(j,'0')))::INT AS "2020", (b*(.6+rnd(j,'1')))::INT AS "2021", (b*(.8+rnd(j,'2')))::INT AS "2022", (b*(.65+rnd(j,'3')))::INT AS "2023", (b*(.5+rnd(j,'4')))::INT AS "2024" FROM (SELECT *,a*99+t*9+k j,num(a,'b',80,520)*[1,.25,.14,.1,.03][t]*[1,.55][k] b FROM range(24) x(a),range(1,6) y(t),range(1,3) z(k)) WHERE t<5 OR k=1 ORDER BY a,t,k;
--? How many homes were completed last year?
SELECT sum("2024") FROM dwelling_completions
--? completions by region 2023
SELECT sum("2023") FROM dwelling_completions GROUP BY Region
--? Social rent homes in 2024
SELECT sum("2024") FROM dwelling_completions WHERE Tenure='Social rent'
--? How many flats did Brayford finish in 2022?
SELECT sum("2022") FROM dwelling_completions WHERE "Local authority"='Brayford' AND "Dwelling type"='Flats'
--? 2024 by tenure
SELECT sum("2024") FROM dwelling_completions GROUP BY Tenure
--? total homes built from 2020 to 2024
SELECT sum("2020"+"2021"+"2022"+"2023"+"2024") FROM dwelling_completions
--? How many authorities are coastal?
SELECT count(DISTINCT "Local authority") FROM dwelling_completions WHERE "Area classification"='Coastal'
--? rural houses completed in 2019
SELECT sum("2019") FROM dwelling_completions WHERE "Area classification"='Rural' AND "Dwelling type"='Houses'
--? Which region is Foxley in?
SELECT DISTINCT Region FROM dwelling_completions WHERE "Local authority"='Foxley'
--? Shared ownership in the North in 2021
SELECT sum("2021") FROM dwelling_completions WHERE Tenure='Shared ownership' AND Region='North'
--? Eskdale total across all years
SELECT sum("2016"+"2017"+"2018"+"2019"+"2020"+"2021"+"2022"+"2023"+"2024") FROM dwelling_completions WHERE "Local authority"='Eskdale'
--? How many apartments went up last year?
SELECT sum("2024") FROM dwelling_completions WHERE "Dwelling type"='Flats'
--? which council put up the most in 2023?
/*first*/ SELECT "Local authority" FROM dwelling_completions GROUP BY "Local authority" ORDER BY sum("2023") DESC LIMIT 1
--? What share of 2024 completions were social rent?
/*among*/ SELECT (SELECT sum("2024") FROM dwelling_completions WHERE Tenure='Social rent')/(SELECT sum("2024") FROM dwelling_completions)
--? percent flats by region in 2024
SELECT sum("2024") FILTER ("Dwelling type"='Flats')/sum("2024") FROM dwelling_completions GROUP BY Region
--? The South's share of homes in 2022
/*among*/ SELECT (SELECT sum("2022") FROM dwelling_completions WHERE Region='South')/(SELECT sum("2022") FROM dwelling_completions)
--? What proportion of Morwick's 2023 homes were market sale?
/*among*/ SELECT (SELECT sum("2023") FROM dwelling_completions WHERE "Local authority"='Morwick' AND Tenure='Market sale')/(SELECT sum("2023") FROM dwelling_completions WHERE "Local authority"='Morwick')
--? Completions per year
SELECT sum("2016"),sum("2017"),sum("2018"),sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024") FROM dwelling_completions
SELECT unnest([sum("2016"),sum("2017"),sum("2018"),sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024")]) FROM dwelling_completions
--? How far did completions fall from 2019 to 2020?
/*among*/ SELECT sum("2019"),sum("2020") FROM dwelling_completions
/*among*/ SELECT sum("2020")-sum("2019") FROM dwelling_completions
/*among*/ SELECT sum("2019")-sum("2020") FROM dwelling_completions
/*among*/ SELECT sum("2020")/sum("2019")-1 FROM dwelling_completions
/*among*/ SELECT 1-sum("2020")/sum("2019") FROM dwelling_completions
--? East vs West in 2024
/*among*/ SELECT (SELECT sum("2024") FROM dwelling_completions WHERE Region='East'), (SELECT sum("2024") FROM dwelling_completions WHERE Region='West')
/*among*/ SELECT (SELECT sum("2024") FROM dwelling_completions WHERE Region='East')-(SELECT sum("2024") FROM dwelling_completions WHERE Region='West')
--? Was build to rent higher in 2024 than 2016?
/*among*/ SELECT sum("2024"),sum("2016") FROM dwelling_completions WHERE Tenure='Build to rent'
/*among*/ SELECT sum("2024")-sum("2016") FROM dwelling_completions WHERE Tenure='Build to rent'
/*among*/ SELECT sum("2024")/sum("2016")-1 FROM dwelling_completions WHERE Tenure='Build to rent'
--? top 5 authorities in 2024
SELECT "Local authority" FROM dwelling_completions GROUP BY "Local authority" ORDER BY sum("2024") DESC LIMIT 5
--? Which region built the fewest homes in 2021?
/*first*/ SELECT Region FROM dwelling_completions GROUP BY Region ORDER BY sum("2021") LIMIT 1
--? Which authority grew most from 2023 to 2024?
/*first*/ SELECT "Local authority" FROM dwelling_completions GROUP BY "Local authority" ORDER BY sum("2024")-sum("2023") DESC LIMIT 1
/*first*/ SELECT "Local authority" FROM dwelling_completions GROUP BY "Local authority" ORDER BY sum("2024")/sum("2023") DESC LIMIT 1
--? Who delivered the most social rent homes in 2022?
/*first*/ SELECT "Local authority" FROM dwelling_completions WHERE Tenure='Social rent' GROUP BY "Local authority" ORDER BY sum("2022") DESC LIMIT 1
--? How many homes were completed last year? >> houses only
SELECT sum("2024") FROM dwelling_completions WHERE "Dwelling type"='Houses'
--? Social rent homes in 2024 >> and 2018?
SELECT sum("2018") FROM dwelling_completions WHERE Tenure='Social rent'
--? top 5 authorities in 2024 >> their total
SELECT sum(x) FROM (SELECT sum("2024") x FROM dwelling_completions GROUP BY "Local authority" ORDER BY x DESC LIMIT 5)
--? How many homes were completed in 2012?
--? average price of a new house
