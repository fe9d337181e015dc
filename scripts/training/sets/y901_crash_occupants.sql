-- today: 2003-01-20
-- weight: 3
-- offers: false
CREATE TABLE nassCDS AS SELECT * FROM rdataset('DAAG/nassCDS') WHERE yearacc>=1999;
--? How many occupants died?
SELECT count(*) FROM nassCDS WHERE dead='dead'
--? deaths last year
SELECT count(*) FROM nassCDS WHERE dead='dead' AND yearacc=2002
--? Average age of drivers
SELECT avg(ageOFocc) FROM nassCDS WHERE occRole='driver'
--? occupants by injury severity
SELECT count(*) FROM nassCDS GROUP BY injSeverity
SELECT count(*) FROM nassCDS WHERE injSeverity IS NOT NULL GROUP BY injSeverity
--? How many passengers in 2001?
SELECT count(*) FROM nassCDS WHERE occRole='pass' AND yearacc=2001
--? how many airbags deployed
SELECT sum(deploy) FROM nassCDS
--? women in frontal crashes
SELECT count(*) FROM nassCDS WHERE sex='f' AND frontal=1
--? deaths by impact speed
SELECT count(*) FROM nassCDS WHERE dead='dead' GROUP BY dvcat
SELECT sum((dead='dead')::INT) FROM nassCDS GROUP BY dvcat
--? How many people weren't buckled up?
SELECT count(*) FROM nassCDS WHERE seatbelt='none'
--? how many survived in 2000
SELECT count(*) FROM nassCDS WHERE dead='alive' AND yearacc=2000
--? How many teenagers were behind the wheel?
SELECT count(*) FROM nassCDS WHERE ageOFocc<20 AND occRole='driver'
--? how old were the people killed, on average?
SELECT avg(ageOFocc) FROM nassCDS WHERE dead='dead'
--? What share wore a seat belt?
/*among*/ SELECT avg((seatbelt='belted')::INT) FROM nassCDS
/*among*/ SELECT sum(weight) FILTER(WHERE seatbelt='belted')/sum(weight) FROM nassCDS
--? fatality rate for drivers
/*among*/ SELECT avg((dead='dead')::INT) FROM nassCDS WHERE occRole='driver'
--? percent of occupants with an airbag in 2002
/*among*/ SELECT avg((airbag='airbag')::INT) FROM nassCDS WHERE yearacc=2002
--? Deaths per year
SELECT count(*) FROM nassCDS WHERE dead='dead' GROUP BY yearacc
--? death rate belted vs unbelted
/*among*/ SELECT avg((dead='dead')::INT) FROM nassCDS GROUP BY seatbelt
--? Did more men die than women?
/*among*/ SELECT count(*) FROM nassCDS WHERE dead='dead' GROUP BY sex
--? Which year had the most deaths?
/*first*/ SELECT yearacc FROM nassCDS WHERE dead='dead' GROUP BY yearacc ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? which speed band has the highest death rate
/*first*/ SELECT dvcat FROM nassCDS GROUP BY dvcat ORDER BY avg((dead='dead')::INT) DESC NULLS LAST LIMIT 1
--? deaths last year >> and 1999?
SELECT count(*) FROM nassCDS WHERE dead='dead' AND yearacc=1999
--? How many occupants died? >> split by drivers and passengers
SELECT count(*) FROM nassCDS WHERE dead='dead' GROUP BY occRole
--? Average age of drivers >> only women
SELECT avg(ageOFocc) FROM nassCDS WHERE occRole='driver' AND sex='f'
--? How many drivers were drunk?
--? deaths by car make
