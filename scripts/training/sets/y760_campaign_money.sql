-- today: 2022-11-21
-- weight: 3
CREATE TABLE candidates AS SELECT 'H2'||(1000+i) cand_id,['Laura','James','Priya','Robert','Elena','Marcus','Susan','Derek'][i%8+1]||' '||['Whitman','Ortega','Shah','Kowalski','Brennan','Tate','Nguyen','Holloway','Pierce','Abbott','Castillo','Dunn','Ellison','Farley','Gomez','Hewitt','Ingram','Joyce','Kemp','Lowell','Mercer','Nolan','Osborne','Pratt'][i+1] cand_name,['DEM','REP'][i%2+1] cand_pty_affiliation,CASE WHEN i//2%3=0 THEN 'Senate' ELSE 'House' END cand_office,['PA','NV','AZ','WI'][i//6+1] cand_office_st,CASE WHEN i%2=num(i//2,'i',0,1) THEN 'Incumbent' ELSE 'Challenger' END cand_ici,CASE WHEN i%2=num(i//2,'w',0,1) THEN 'Won' ELSE 'Lost' END gen_election_result,(CASE WHEN cand_office='Senate' THEN 1200000 ELSE 140000 END*(1+(gen_election_result='Won')::INT*.1+rnd(i,'v')*.08))::INT general_votes FROM range(24) t(i);
CREATE TABLE contributions AS SELECT 4100000+i sub_id,'H2'||(1000+pick(i,'c',range(24))) cand_id,pick(i,'e',['Individual','Individual','Individual','Individual','PAC']) entity_tp,pick(i,'s',['PA','CA','NY','AZ','TX','WI','NV','FL']) contbr_st,CASE WHEN entity_tp='Individual' THEN pick(i,'o',['RETIRED','ATTORNEY','NOT EMPLOYED','PHYSICIAN','TEACHER','ENGINEER','CEO']) END contbr_occupation,CASE WHEN entity_tp='PAC' THEN num(i,'a',2,20)*250 ELSE pick(i,'a',[25,50,100,10,250,500,1000,2900]) END contb_receipt_amt,DATE '2022-11-07'-floor(rnd(i,'d')**1.6*670)::INT contb_receipt_dt,CASE WHEN contb_receipt_dt<'2022-06-01' THEN 'Primary' ELSE 'General' END election_tp,CASE WHEN entity_tp='Individual' AND rnd(i,'m')<.3 THEN 'EARMARKED CONTRIBUTION' END memo_text,'SA11'||CASE WHEN entity_tp='PAC' THEN 'C' ELSE 'AI' END form_tp FROM range(1,2901) t(i);
CREATE TABLE disbursements AS SELECT 'SB'||i tran_id,'H2'||(1000+pick(i,'cc',range(24))) cand_id,pick(i,'p',[1,2,3,4,5,6]) purpose_cd,['Advertising','Payroll','Travel','Polling','Consulting','Rent'][purpose_cd] disb_desc,[pick(i,'v',['Beacon Media','Signal Digital']),'PayRight',pick(i,'v',['Skyway Air','Roadside Inns']),'Canvass Research','Capitol Strategies','Main St Properties'][purpose_cd] recipient_nm,round((.1+rnd(i,'da'))*[5200,2500,600,3000,2200,1100][purpose_cd],2) disb_amt,DATE '2022-11-07'-floor(rnd(i,'dd')**2*600)::INT disb_dt FROM range(1,801) t(i);
--? Total donations by party
SELECT sum(contb_receipt_amt) FROM contributions JOIN candidates USING(cand_id) GROUP BY cand_pty_affiliation
--? How much did Laura Whitman raise?
SELECT sum(contb_receipt_amt) FROM contributions WHERE cand_id='H21000'
--? number of contributions in October
SELECT count(*) FROM contributions WHERE strftime(contb_receipt_dt,'%Y-%m')='2022-10'
--? average donation from teachers
SELECT avg(contb_receipt_amt) FROM contributions WHERE contbr_occupation='TEACHER'
--? Spending by purpose this year
SELECT sum(disb_amt) FROM disbursements WHERE year(disb_dt)=2022 GROUP BY disb_desc
--? How many candidates ran for Senate?
SELECT count(*) FROM candidates WHERE cand_office='Senate'
--? money from California donors
SELECT sum(contb_receipt_amt) FROM contributions WHERE contbr_st='CA'
--? How many votes did Priya Shah get?
SELECT general_votes FROM candidates WHERE cand_name='Priya Shah'
--? What went on staff wages?
SELECT sum(disb_amt) FROM disbursements WHERE disb_desc='Payroll'
--? who burned through the most cash
/*first*/ SELECT cand_name FROM disbursements JOIN candidates USING(cand_id) GROUP BY 1 ORDER BY sum(disb_amt) DESC
--? How much did lawyers give?
SELECT sum(contb_receipt_amt) FROM contributions WHERE contbr_occupation='ATTORNEY'
--? how many sitting members were voted out
SELECT count(*) FROM candidates WHERE cand_ici='Incumbent' AND gen_election_result='Lost'
--? What share of the money raised came from PACs?
/*among*/ SELECT sum(contb_receipt_amt) FILTER(entity_tp='PAC')/sum(contb_receipt_amt) FROM contributions
--? percent of donations under $200
/*among*/ SELECT avg((contb_receipt_amt<200)::INT) FROM contributions
/*among*/ SELECT sum(contb_receipt_amt) FILTER(contb_receipt_amt<200)/sum(contb_receipt_amt) FROM contributions
--? ads as a share of all spending
/*among*/ SELECT sum(disb_amt) FILTER(disb_desc='Advertising')/sum(disb_amt) FROM disbursements
--? Money raised per month in 2022
SELECT sum(contb_receipt_amt) FROM contributions WHERE year(contb_receipt_dt)=2022 GROUP BY month(contb_receipt_dt)
--? Did incumbents raise more than challengers?
/*among*/ SELECT sum(contb_receipt_amt) FROM contributions JOIN candidates USING(cand_id) GROUP BY cand_ici
--? spending in September vs October
/*among*/ SELECT sum(disb_amt) FROM disbursements WHERE year(disb_dt)=2022 AND month(disb_dt) IN (9,10) GROUP BY month(disb_dt)
--? Top 5 candidates by money raised
SELECT cand_name FROM contributions JOIN candidates USING(cand_id) GROUP BY 1 ORDER BY sum(contb_receipt_amt) DESC LIMIT 5
--? Which vendor was paid the most?
/*first*/ SELECT recipient_nm FROM disbursements GROUP BY 1 ORDER BY sum(disb_amt) DESC
--? How much did Laura Whitman raise? >> just for the primary
SELECT sum(contb_receipt_amt) FROM contributions WHERE cand_id='H21000' AND election_tp='Primary'
--? Top 5 candidates by money raised >> Republicans only
SELECT cand_name FROM contributions JOIN candidates USING(cand_id) WHERE cand_pty_affiliation='REP' GROUP BY 1 ORDER BY sum(contb_receipt_amt) DESC LIMIT 5
--? average donation from teachers >> and engineers?
SELECT avg(contb_receipt_amt) FROM contributions WHERE contbr_occupation='ENGINEER'
--? average age of our donors
--? How many volunteers did Whitman have?
