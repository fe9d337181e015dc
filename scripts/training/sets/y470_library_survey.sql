-- today: 2025-04-02
-- weight: 3
CREATE TABLE library_systems AS SELECT 'L'||(700+i) AS LIB_ID, (['Ash','Bel','Cran','Dun','Elm','Fair','Glen','Hart','Iver','Kings','Lang','Mill','Nor','Oak','Pem','Red','Stan','Thorn','Wex','Yar'][i%20+1]||['ford','ton','field','bury','wood','dale','port','mont','wick','ham','bridge','ley','worth','stead','brook'][i//20%15+1])||' Library' AS "LIB_NAME", pick(i,'858s7',['Prairie','Lakes','Metro','Valley','Highlands']) AS "REGION", pick(i,'858s8',['Municipal','County','Nonprofit']) AS "GOVERNANCE", num(i,'858s0',2000,160000) AS "POP_SERVED", 1+"POP_SERVED"//25000 AS "BRANCHES", ("POP_SERVED"*(0.25+rnd(i,'858s10')*(0.65-0.25)))::INT AS "CARDHOLDERS", ("POP_SERVED"*(1.5+rnd(i,'858s11')*(6-1.5)))::INT AS "VISITS", ("POP_SERVED"*(2+rnd(i,'858s12')*(7-2)))::INT AS "CIRC_PRINT", ("POP_SERVED"*(0.5+rnd(i,'858s13')*(2.5-0.5)))::INT AS "CIRC_DIGITAL", "CIRC_PRINT"+"CIRC_DIGITAL" AS "CIRC_TOTAL", num(i,'858s1',40,1900) AS "PROGRAMS", "PROGRAMS"*num(i,'858s2',9,32) AS "PROGRAM_ATTEND", round("POP_SERVED"/(1800+rnd(i,'858s14')*(3500-1800)),1) AS "STAFF_FTE", ("STAFF_FTE"*num(i,'858s3',42000,64000))::INT AS "EXP_STAFF", "POP_SERVED"*num(i,'858s4',3,8) AS "EXP_COLLECTION", "EXP_STAFF"+"EXP_COLLECTION"+"POP_SERVED"*num(i,'858s5',4,9) AS "EXP_TOTAL", num(i,'858s6',28,70) AS "HRS_OPEN_WK", pick(i,'858s9',['Y','N']) AS "FINE_FREE" FROM range(250) t(i);
--? Total visits
SELECT sum("VISITS") FROM library_systems
--? Total visits >> by region
SELECT sum("VISITS") FROM library_systems GROUP BY "REGION"
--? How many branches are in the Metro region?
SELECT sum("BRANCHES") FROM library_systems WHERE "REGION"='Metro'
--? How many branches are in the Metro region? >> and staff?
SELECT sum("STAFF_FTE") FROM library_systems WHERE "REGION"='Metro'
--? digital circulation at Elmton Library
SELECT "CIRC_DIGITAL" FROM library_systems WHERE "LIB_NAME"='Elmton Library'
--? How many libraries are fine free?
SELECT count(*) FROM library_systems WHERE "FINE_FREE"='Y'
--? Average hours open per week
SELECT avg("HRS_OPEN_WK") FROM library_systems
--? Cardholders by governance
SELECT sum("CARDHOLDERS") FROM library_systems GROUP BY "GOVERNANCE"
--? program attendance in Lakes
SELECT sum("PROGRAM_ATTEND") FROM library_systems WHERE "REGION"='Lakes'
--? Total spending by county libraries
SELECT sum("EXP_TOTAL") FROM library_systems WHERE "GOVERNANCE"='County'
--? How many libraries serve over 100,000 people?
SELECT count(*) FROM library_systems WHERE "POP_SERVED">100000
--? Collection spending by region
SELECT sum("EXP_COLLECTION") FROM library_systems GROUP BY "REGION"
--? How many programs did Valley libraries run?
SELECT sum("PROGRAMS") FROM library_systems WHERE "REGION"='Valley'
--? What's the wage bill?
SELECT sum("EXP_STAFF") FROM library_systems
--? Which library lends the most?
/*first*/ SELECT "LIB_NAME" FROM library_systems ORDER BY "CIRC_TOTAL" DESC NULLS LAST
--? What share of circulation is digital?
/*among*/ SELECT sum("CIRC_DIGITAL")/sum("CIRC_TOTAL") FROM library_systems
--? Visits per capita by region
SELECT sum("VISITS")/sum("POP_SERVED") FROM library_systems GROUP BY "REGION"
--? What percent of the population has a card?
/*among*/ SELECT sum("CARDHOLDERS")/sum("POP_SERVED") FROM library_systems
--? staff costs as a share of total spending
/*among*/ SELECT sum("EXP_STAFF")/sum("EXP_TOTAL") FROM library_systems
--? Print vs digital circulation in Prairie
/*among*/ SELECT sum("CIRC_PRINT"), sum("CIRC_DIGITAL") FROM library_systems WHERE "REGION"='Prairie'
--? Do fine free libraries get more visits on average?
/*among*/ SELECT (SELECT avg("VISITS") FROM library_systems WHERE "FINE_FREE"='Y'), (SELECT avg("VISITS") FROM library_systems WHERE "FINE_FREE"='N')
/*among*/ SELECT (SELECT avg("VISITS") FROM library_systems WHERE "FINE_FREE"='Y')-(SELECT avg("VISITS") FROM library_systems WHERE "FINE_FREE"='N')
--? Municipal vs county average opening hours
/*among*/ SELECT (SELECT avg("HRS_OPEN_WK") FROM library_systems WHERE "GOVERNANCE"='Municipal'), (SELECT avg("HRS_OPEN_WK") FROM library_systems WHERE "GOVERNANCE"='County')
/*among*/ SELECT (SELECT avg("HRS_OPEN_WK") FROM library_systems WHERE "GOVERNANCE"='Municipal')-(SELECT avg("HRS_OPEN_WK") FROM library_systems WHERE "GOVERNANCE"='County')
--? Does Lakes spend more than Valley?
/*among*/ SELECT (SELECT sum("EXP_TOTAL") FROM library_systems WHERE "REGION"='Lakes'), (SELECT sum("EXP_TOTAL") FROM library_systems WHERE "REGION"='Valley')
/*among*/ SELECT (SELECT sum("EXP_TOTAL") FROM library_systems WHERE "REGION"='Lakes')-(SELECT sum("EXP_TOTAL") FROM library_systems WHERE "REGION"='Valley')
--? Top 5 libraries by visits
SELECT "LIB_NAME" FROM library_systems ORDER BY "VISITS" DESC NULLS LAST LIMIT 5
--? Top 5 libraries by visits >> in Highlands
SELECT "LIB_NAME" FROM library_systems WHERE "REGION"='Highlands' ORDER BY "VISITS" DESC NULLS LAST LIMIT 5
--? Which region has the fewest cardholders?
/*first*/ SELECT "REGION" FROM library_systems GROUP BY 1 ORDER BY sum("CARDHOLDERS") NULLS LAST
--? Which library spends the most per person?
/*first*/ SELECT "LIB_NAME" FROM library_systems ORDER BY "EXP_TOTAL"/"POP_SERVED" DESC NULLS LAST
--? Library with the highest program attendance
/*first*/ SELECT "LIB_NAME" FROM library_systems ORDER BY "PROGRAM_ATTEND" DESC NULLS LAST
--? What's the most borrowed book?
--? Are visits up on last year?
