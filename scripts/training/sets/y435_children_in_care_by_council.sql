-- today: 2024-11-25
-- weight: 3
CREATE TABLE children_in_care AS WITH c AS (SELECT j, ['Ash','Brad','Chel','Dun','Hol','Mar'][j%6+1]||['bury','ford','wick','chester','mouth'][j//6+1] n, ['North','Midlands','South West','South East'][num(j,'r',1,4)] r, num(j,'p',28000,160000) p, num(j,'q',45,120) q FROM range(30) t(j)), a AS (SELECT *, n||y k, p*q/10000*(1+(y-2016)*.02) t FROM c, range(2016,2025) u(y))
SELECT y "Year (at 31 March)", 'E0'||(6000010+j) "LA code", n "Local authority", r "Region", p+(y-2016)*num(j,'g',-200,500) "Population aged 0-17", (t*num(k,'f',64,74)/100)::INT "In foster placements", (t*num(k,'h',9,17)/100)::INT "In children's homes", (t*num(k,'k',8,15)/100)::INT "Placed with family or friends", "In foster placements"+"In children's homes"+"Placed with family or friends" "All children looked after", round("All children looked after"*10000/"Population aged 0-17",1) "Rate per 10,000 children", (t*num(k,'s',30,42)/100)::INT "Started care during year", (t*num(k,'c',28,40)/100)::INT "Ceased care during year", (t*num(k,'a',25,55)/1000)::INT "Adopted during year", (t/num(k,'w',3,5))::INT "Social workers (FTE)", round(5+rnd(k,'v')*25,1) "Social worker vacancy rate (%)", (t*num(k,'x',58,74)*(1+(y-2016)*.05))::INT "Gross expenditure (£000)" FROM a;
--? How many children were looked after in 2024?
SELECT sum("All children looked after") FROM children_in_care WHERE "Year (at 31 March)"=2024
--? adoptions in 2023
SELECT sum("Adopted during year") FROM children_in_care WHERE "Year (at 31 March)"=2023
--? expenditure by region in 2024
SELECT sum("Gross expenditure (£000)") FROM children_in_care WHERE "Year (at 31 March)"=2024 GROUP BY Region
SELECT sum("Gross expenditure (£000)")*1000 FROM children_in_care WHERE "Year (at 31 March)"=2024 GROUP BY Region
--? Foster placements in Bradford in 2022
SELECT "In foster placements" FROM children_in_care WHERE "Year (at 31 March)"=2022 AND "Local authority"='Bradford'
--? how many social workers does Ashbury have
SELECT "Social workers (FTE)" FROM children_in_care WHERE "Year (at 31 March)"=2024 AND "Local authority"='Ashbury'
--? average vacancy rate this year
SELECT avg("Social worker vacancy rate (%)") FROM children_in_care WHERE "Year (at 31 March)"=2024
--? How many local authorities are in the Midlands?
SELECT count(DISTINCT "Local authority") FROM children_in_care WHERE Region='Midlands'
--? how many kids are in residential?
SELECT sum("In children's homes") FROM children_in_care WHERE "Year (at 31 March)"=2024
--? kinship numbers for 2023
SELECT sum("Placed with family or friends") FROM children_in_care WHERE "Year (at 31 March)"=2023
--? What did it all cost Dunwick in 2024?
SELECT "Gross expenditure (£000)" FROM children_in_care WHERE "Year (at 31 March)"=2024 AND "Local authority"='Dunwick'
SELECT "Gross expenditure (£000)"*1000 FROM children_in_care WHERE "Year (at 31 March)"=2024 AND "Local authority"='Dunwick'
--? Which council is most short-staffed this year?
/*first*/ SELECT "Local authority" FROM children_in_care WHERE "Year (at 31 March)"=2024 ORDER BY "Social worker vacancy rate (%)" DESC
--? how many left the system in 2022
SELECT sum("Ceased care during year") FROM children_in_care WHERE "Year (at 31 March)"=2022
--? What share were fostered in 2024?
/*among*/ SELECT sum("In foster placements")/sum("All children looked after") FROM children_in_care WHERE "Year (at 31 March)"=2024
--? children in care per social worker in 2024
SELECT sum("All children looked after")/sum("Social workers (FTE)") FROM children_in_care WHERE "Year (at 31 March)"=2024
--? the North's share of spending in 2024
/*among*/ SELECT sum("Gross expenditure (£000)") FILTER(Region='North')/sum("Gross expenditure (£000)") FROM children_in_care WHERE "Year (at 31 March)"=2024
--? trend in children looked after
SELECT sum("All children looked after") FROM children_in_care GROUP BY "Year (at 31 March)"
--? Did more children start care than leave it in 2024?
/*among*/ SELECT sum("Started care during year"),sum("Ceased care during year") FROM children_in_care WHERE "Year (at 31 March)"=2024
--? adoptions 2016 vs 2024
/*among*/ SELECT sum("Adopted during year") FROM children_in_care WHERE "Year (at 31 March)" IN (2016,2024) GROUP BY "Year (at 31 March)"
--? Highest rate per 10,000 in 2024
/*first*/ SELECT "Local authority" FROM children_in_care WHERE "Year (at 31 March)"=2024 ORDER BY "Rate per 10,000 children" DESC
--? top 5 councils by spend in 2024
SELECT "Local authority" FROM children_in_care WHERE "Year (at 31 March)"=2024 ORDER BY "Gross expenditure (£000)" DESC LIMIT 5
--? How many children were looked after in 2024? >> by region
SELECT sum("All children looked after") FROM children_in_care WHERE "Year (at 31 March)"=2024 GROUP BY Region
--? adoptions in 2023 >> just the South West
SELECT sum("Adopted during year") FROM children_in_care WHERE "Year (at 31 March)"=2023 AND Region='South West'
--? Foster placements in Bradford in 2022 >> and children's homes?
SELECT "In children's homes" FROM children_in_care WHERE "Year (at 31 March)"=2022 AND "Local authority"='Bradford'
--? How many children in care are under five?
--? how many went missing last year
