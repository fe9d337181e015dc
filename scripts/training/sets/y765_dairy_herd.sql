-- today: 2025-05-12
-- weight: 3
CREATE TABLE cow_list AS SELECT 3000+i AS "Cow ID", pick(i,'b',['Holstein','Holstein','Jersey','Crossbred']) AS "Breed", pick(i,'l',[1,2,3,4,5]) AS "Lact #", num(i,'d',4,370) AS "DIM", DATE '2025-05-09'-"DIM"::INT AS "Fresh Date", "Fresh Date"-(330+"Lact #"*390+num(i,'bd',0,60))::INT AS "Birth Date", CASE WHEN "DIM">325 THEN 'DRY' WHEN "DIM"<55 THEN 'FRESH' WHEN "DIM">110 AND rnd(i,'p')<.7 THEN 'PREG' ELSE pick(i,'r',['BRED','OPEN','DNB']) END AS "Repro Status", CASE WHEN "Repro Status"='DRY' THEN 9 ELSE num(i,'pen',1,6) END AS "Pen", CASE WHEN "Repro Status"='FRESH' THEN 0 ELSE pick(i,'tb',[1,2,3,4,5]) END AS "Times Bred", CASE WHEN "Repro Status"<>'DRY' THEN round((95-"DIM"*.1+least("Lact #",3)*4)*(.7+.5*rnd(i,'m'))*CASE "Breed" WHEN 'Jersey' THEN .72 ELSE 1 END,1) END AS "Test Day Milk (lb)", CASE WHEN "Repro Status"<>'DRY' THEN round(3.4+rnd(i,'f')+("Breed"='Jersey')::INT*.9,2) END AS "Fat %", CASE WHEN "Repro Status"<>'DRY' THEN round(2.9+rnd(i,'pr')*.6,2) END AS "Prot %", CASE WHEN "Repro Status"<>'DRY' THEN round(20+rnd(i,'s')**6*1100)::INT END AS "SCC (x1000)", num(i,'me',19000,33000) AS "305ME", pick(i,'ma',[0,0,0,0,0,0,1,2]) AS "Mastitis Cases", CASE WHEN rnd(i,'la')<.11 THEN 'Y' ELSE 'N' END AS "Lame", round(2.5+num(i,'bc',0,5)*.25,2) AS "BCS", pick(i,'si',['Captain','Renegade','Lambda','Frazzled','Pursuit','Chrome']) AS "Sire", CASE WHEN "Repro Status"='PREG' THEN "Fresh Date"+280+num(i,'du',55,105)::INT WHEN "Repro Status"='DRY' THEN DATE '2025-05-13'+num(i,'du',0,50)::INT END AS "Due Date" FROM range(780) t(i);
--? How many cows do we have?
SELECT count(*) FROM cow_list
--? average milk per cow
SELECT avg("Test Day Milk (lb)") FROM cow_list
--? head count by pen
SELECT count(*) FROM cow_list GROUP BY Pen
--? How many are pregnant?
SELECT count(*) FROM cow_list WHERE "Repro Status"='PREG'
SELECT count(*) FROM cow_list WHERE "Repro Status" IN ('PREG','DRY')
--? average butterfat for the Jerseys
SELECT avg("Fat %") FROM cow_list WHERE Breed='Jersey'
--? how many cows calved last month
SELECT count(*) FROM cow_list WHERE strftime("Fresh Date",'%Y%m')='202504'
--? Average days in milk
SELECT avg(DIM) FROM cow_list
SELECT avg(DIM) FROM cow_list WHERE "Repro Status"<>'DRY'
--? mastitis cases by lactation
SELECT sum("Mastitis Cases") FROM cow_list GROUP BY "Lact #"
--? What's our average cell count?
SELECT avg("SCC (x1000)") FROM cow_list
SELECT avg("SCC (x1000)")*1000 FROM cow_list
SELECT sum("SCC (x1000)"*"Test Day Milk (lb)")/sum("Test Day Milk (lb)") FROM cow_list
--? how many girls are limping
SELECT count(*) FROM cow_list WHERE Lame='Y'
--? How many calvings are we expecting in June?
SELECT count(*) FROM cow_list WHERE strftime("Due Date",'%Y%m')='202506'
--? which bull's daughters milk best
/*first*/ SELECT Sire FROM cow_list GROUP BY Sire ORDER BY avg("Test Day Milk (lb)") DESC
/*first*/ SELECT Sire FROM cow_list GROUP BY Sire ORDER BY avg("305ME") DESC
--? What percent of the herd is dry?
/*among*/ SELECT avg(("Repro Status"='DRY')::INT) FROM cow_list
--? lameness rate by breed
SELECT avg((Lame='Y')::INT) FROM cow_list GROUP BY Breed
--? share of cows that have had mastitis
/*among*/ SELECT avg(("Mastitis Cases">0)::INT) FROM cow_list
--? Holstein vs Jersey average milk
/*among*/ SELECT (SELECT avg("Test Day Milk (lb)") FROM cow_list WHERE Breed='Holstein'), (SELECT avg("Test Day Milk (lb)") FROM cow_list WHERE Breed='Jersey')
/*among*/ SELECT (SELECT avg("Test Day Milk (lb)") FROM cow_list WHERE Breed='Holstein')-(SELECT avg("Test Day Milk (lb)") FROM cow_list WHERE Breed='Jersey')
--? Do lame cows give less milk?
/*among*/ SELECT (SELECT avg("Test Day Milk (lb)") FROM cow_list WHERE Lame='Y'), (SELECT avg("Test Day Milk (lb)") FROM cow_list WHERE Lame='N')
/*among*/ SELECT (SELECT avg("Test Day Milk (lb)") FROM cow_list WHERE Lame='Y')-(SELECT avg("Test Day Milk (lb)") FROM cow_list WHERE Lame='N')
--? calvings by month this year
SELECT count(*) FROM cow_list WHERE year("Fresh Date")=2025 GROUP BY month("Fresh Date")
--? top 5 cows by milk
SELECT "Cow ID" FROM cow_list GROUP BY "Cow ID" ORDER BY avg("Test Day Milk (lb)") DESC LIMIT 5
--? Which pen has the highest SCC?
/*first*/ SELECT Pen FROM cow_list GROUP BY Pen ORDER BY avg("SCC (x1000)") DESC
--? average milk per cow >> first lactation only
SELECT avg("Test Day Milk (lb)") FROM cow_list WHERE "Lact #"=1
--? How many cows do we have? >> by breed
SELECT count(*) FROM cow_list GROUP BY Breed
--? average butterfat for the Jerseys >> and protein?
SELECT avg("Prot %") FROM cow_list WHERE Breed='Jersey'
--? What's our feed cost per cow?
--? how many cows did we sell last year
