-- today: 2025-03-12
-- weight: 3
CREATE TABLE landings AS WITH a AS (SELECT p*1000+s*10+v i,p,s,v, (5+rnd(i,'b')**2*400)*[1,1.4,.5,.4,6,3,.8,.9,.15,.7][s]*[.3,1,2.2][v] b, .9+rnd(s,'g')*.14+rnd(p,'g')*.06 g FROM range(1,13) a(p), range(1,11) b(s), range(1,4) c(v) WHERE rnd(p*1000+s*10+v,'k')<.8) SELECT ['Portlennan','Skerry Bay','Kilbrae','Northwick','Inverdale','Saltmouth','Trevose','Polmear','Aberlyn','Whitsea','Dunhaven','Ravenscar'][p] "Port of landing", ['North','North','West','North','West','East','South West','South West','West','East','East','East'][p] "Coast", ['COD','HAD','MON','PLE','MAC','HER','NEP','CRE','LBE','SCE'][s] "Species code", ['Cod','Haddock','Monkfish','Plaice','Mackerel','Herring','Langoustine','Crab','Lobster','Scallops'][s] "Species", CASE WHEN s<5 THEN 'Demersal' WHEN s<7 THEN 'Pelagic' ELSE 'Shellfish' END "Species group", ['Under 10m','10-24m','Over 24m'][v] "Vessel size", CASE WHEN s IN (8,9) THEN 'Pots' WHEN s=10 THEN 'Dredge' ELSE pick(i,'ge',['Trawl','Nets','Lines']) END "Main gear", CASE WHEN s<8 THEN 'Yes' ELSE 'No' END "Quota species", round(b*(.85+rnd(i,'19')*.3),1) "2019 (tonnes)", round(b*g*(.65+rnd(i,'20')*.3),1) "2020 (tonnes)", round(b*g**2*(.85+rnd(i,'21')*.3),1) "2021 (tonnes)", round(b*g**3*(.85+rnd(i,'22')*.3),1) "2022 (tonnes)", round(b*g**4*(.85+rnd(i,'23')*.3),1) "2023 (tonnes)", round(b*g**5*(.85+rnd(i,'24')*.3),1) "2024 (tonnes)", round("2024 (tonnes)"*[3100,1400,3600,2100,1250,650,5200,2300,15500,2500][s]*(.9+rnd(i,'pr')*.2)) "2024 value (£)" FROM a ORDER BY p,s,v;
--? Total tonnes landed in 2024
SELECT sum("2024 (tonnes)") FROM landings
--? How much cod was landed in 2022?
SELECT sum("2022 (tonnes)") FROM landings WHERE Species='Cod'
--? 2024 value by port
SELECT sum("2024 value (£)") FROM landings GROUP BY "Port of landing"
--? shellfish tonnage last year
SELECT sum("2024 (tonnes)") FROM landings WHERE "Species group"='Shellfish'
--? Mackerel at Skerry Bay in 2023
SELECT sum("2023 (tonnes)") FROM landings WHERE Species='Mackerel' AND "Port of landing"='Skerry Bay'
--? How many ports are there?
SELECT count(DISTINCT "Port of landing") FROM landings
--? landings by coast 2021
SELECT sum("2021 (tonnes)") FROM landings GROUP BY Coast
--? What was the value of lobster in 2024?
SELECT sum("2024 value (£)") FROM landings WHERE Species='Lobster'
--? tonnes by gear in 2024
SELECT sum("2024 (tonnes)") FROM landings GROUP BY "Main gear"
--? How many species does Kilbrae land?
SELECT count(DISTINCT Species) FROM landings WHERE "Port of landing"='Kilbrae'
--? quota species tonnes 2020
SELECT sum("2020 (tonnes)") FROM landings WHERE "Quota species"='Yes'
--? What was last year's catch worth?
SELECT sum("2024 value (£)") FROM landings
--? how many tonnes did the small boats bring in last year
SELECT sum("2024 (tonnes)") FROM landings WHERE "Vessel size"='Under 10m'
--? What share of 2024 tonnage was pelagic?
/*among*/ SELECT sum("2024 (tonnes)") FILTER ("Species group"='Pelagic')/sum("2024 (tonnes)") FROM landings
--? value per tonne by species in 2024
SELECT sum("2024 value (£)")/sum("2024 (tonnes)") FROM landings GROUP BY Species
--? Northwick's percentage of total value
/*among*/ SELECT sum("2024 value (£)") FILTER ("Port of landing"='Northwick')/sum("2024 value (£)") FROM landings
--? What proportion of haddock was caught by trawl in 2023?
/*among*/ SELECT sum("2023 (tonnes)") FILTER ("Main gear"='Trawl')/sum("2023 (tonnes)") FROM landings WHERE Species='Haddock'
--? Herring landings by year
SELECT unnest([sum("2019 (tonnes)"),sum("2020 (tonnes)"),sum("2021 (tonnes)"),sum("2022 (tonnes)"),sum("2023 (tonnes)"),sum("2024 (tonnes)")]) FROM landings WHERE Species='Herring'
SELECT sum("2019 (tonnes)"),sum("2020 (tonnes)"),sum("2021 (tonnes)"),sum("2022 (tonnes)"),sum("2023 (tonnes)"),sum("2024 (tonnes)") FROM landings WHERE Species='Herring'
--? How much did landings change from 2019 to 2024?
/*among*/ SELECT sum("2024 (tonnes)")-sum("2019 (tonnes)") FROM landings
/*among*/ SELECT sum("2024 (tonnes)")/sum("2019 (tonnes)")-1 FROM landings
/*among*/ SELECT sum("2024 (tonnes)"),sum("2019 (tonnes)") FROM landings
/*among*/ SELECT unnest([sum("2024 (tonnes)"),sum("2019 (tonnes)")]) FROM landings
--? crab vs scallops tonnes in 2024
/*among*/ SELECT sum("2024 (tonnes)") FROM landings WHERE Species IN ('Crab','Scallops') GROUP BY Species
--? Did Trevose land more in 2024 than 2023?
/*among*/ SELECT sum("2024 (tonnes)"),sum("2023 (tonnes)") FROM landings WHERE "Port of landing"='Trevose'
/*among*/ SELECT unnest([sum("2024 (tonnes)"),sum("2023 (tonnes)")]) FROM landings WHERE "Port of landing"='Trevose'
/*among*/ SELECT sum("2024 (tonnes)")-sum("2023 (tonnes)") FROM landings WHERE "Port of landing"='Trevose'
--? Top 5 ports by tonnage in 2024
SELECT "Port of landing" FROM landings GROUP BY 1 ORDER BY sum("2024 (tonnes)") DESC LIMIT 5
--? Which species has the highest total value?
/*first*/ SELECT Species FROM landings GROUP BY 1 ORDER BY sum("2024 value (£)") DESC
--? which port landed the most langoustine in 2022
/*first*/ SELECT "Port of landing" FROM landings WHERE Species='Langoustine' GROUP BY 1 ORDER BY sum("2022 (tonnes)") DESC
--? Which species fell the most between 2019 and 2024?
/*first*/ SELECT Species FROM landings GROUP BY 1 ORDER BY sum("2024 (tonnes)")-sum("2019 (tonnes)")
/*first*/ SELECT Species FROM landings GROUP BY 1 ORDER BY sum("2024 (tonnes)")/sum("2019 (tonnes)")
--? How much cod was landed in 2022? >> and 2023?
SELECT sum("2023 (tonnes)") FROM landings WHERE Species='Cod'
--? Total tonnes landed in 2024 >> by vessel size
SELECT sum("2024 (tonnes)") FROM landings GROUP BY "Vessel size"
--? What was the value of lobster in 2024? >> East coast only
SELECT sum("2024 value (£)") FROM landings WHERE Species='Lobster' AND Coast='East'
--? monthly landings in 2024
--? How many fishermen work out of Polmear?
