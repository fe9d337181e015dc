-- today: 2024-08-06
-- weight: 3
CREATE TABLE _o AS SELECT i, floor(rnd(i,'e')**1.4*48)::INT e FROM range(2100) t(i);
CREATE TABLE overtime_claims AS SELECT 'OT'||(30000+i) AS claim_ref, 7100+e AS staff_no, ['Adam','Beth','Carl','Dawn','Emil','Fran','Glen','Hina'][1+e%8]||' '||['Archer','Blake','Chaudhry','Doyle','Evans','Fisher'][1+e//8] AS staff_name, ['Network Repair','Treatment Works','Control Room','Metering','Laboratory'][1+e%5] AS team, 'Band '||(3+e%3) AS pay_band, DATE '2023-04-01'+(i*488//2100)::INT AS worked_on, worked_on+num(i,'s',0,4)::INT AS submitted_on, CASE WHEN isodow(worked_on)>5 THEN 'Weekend' ELSE pick(i,'t',['Weekday','Weekday','Call-out']) END AS ot_type, pick(i,'r',['Burst main','Sickness cover','Vacancy cover','Planned shutdown','Storm response']) AS reason, num(i,'h',2,18)/2 AS hrs_claimed, round(14+e%3*3.5+rnd(e,'b')*2,2) AS base_rate, CASE WHEN ot_type='Weekday' THEN 1.5 ELSE 2.0 END AS multiplier, round(hrs_claimed*base_rate*multiplier,2) AS claim_amt, CASE WHEN i>2030 AND rnd(i,'p')<.6 THEN 'Submitted' WHEN rnd(i,'st')<.06 THEN 'Declined' ELSE 'Paid' END AS claim_status, (rnd(i,'pa')<.7)::INT AS pre_authorised, ['Nick Rowe','Olga Petrov','Paul Singh','Nick Rowe','Rita Gale'][1+e%5] AS approver FROM _o;
--? Overtime hours last month
SELECT sum(hrs_claimed) FROM overtime_claims WHERE worked_on>='2024-07-01'
SELECT sum(hrs_claimed) FROM overtime_claims WHERE worked_on>='2024-07-01' AND claim_status<>'Declined'
--? amount paid by team this year
SELECT sum(claim_amt) FROM overtime_claims WHERE claim_status='Paid' AND year(worked_on)=2024 GROUP BY team
--? How many claims were declined?
SELECT count(*) FROM overtime_claims WHERE claim_status='Declined'
--? average hours on a weekend claim
SELECT avg(hrs_claimed) FROM overtime_claims WHERE ot_type='Weekend'
--? How much has Beth Archer claimed?
SELECT sum(claim_amt) FROM overtime_claims WHERE staff_name='Beth Archer'
--? number of call-outs in February
SELECT count(*) FROM overtime_claims WHERE ot_type='Call-out' AND month(worked_on)=2
--? hours claimed by reason
SELECT sum(hrs_claimed) FROM overtime_claims GROUP BY reason
--? What has bad weather cost us?
SELECT sum(claim_amt) FROM overtime_claims WHERE reason='Storm response'
SELECT sum(claim_amt) FROM overtime_claims WHERE reason='Storm response' AND claim_status='Paid'
SELECT sum(claim_amt) FROM overtime_claims WHERE reason='Storm response' AND claim_status<>'Declined'
--? who puts in the most extra time
/*first*/ SELECT staff_name FROM overtime_claims GROUP BY 1 ORDER BY sum(hrs_claimed) DESC
--? How much money is waiting to be signed off?
SELECT sum(claim_amt) FROM overtime_claims WHERE claim_status='Submitted'
--? how many claims were at double time
SELECT count(*) FROM overtime_claims WHERE multiplier=2
--? How many times did people not ask permission first?
SELECT count(*) FROM overtime_claims WHERE pre_authorised=0
--? decline rate by approver
SELECT avg((claim_status='Declined')::INT) FROM overtime_claims GROUP BY approver
SELECT avg((claim_status='Declined')::INT) FROM overtime_claims WHERE claim_status<>'Submitted' GROUP BY approver
--? What share of hours is sickness cover?
/*among*/ SELECT sum(hrs_claimed) FILTER(reason='Sickness cover')/sum(hrs_claimed) FROM overtime_claims
/*among*/ SELECT sum(hrs_claimed) FILTER(reason='Sickness cover')/sum(hrs_claimed) FROM overtime_claims WHERE claim_status<>'Declined'
--? amount claimed per hour by band
SELECT sum(claim_amt)/sum(hrs_claimed) FROM overtime_claims GROUP BY pay_band
--? Hours claimed each month in 2024
SELECT sum(hrs_claimed) FROM overtime_claims WHERE year(worked_on)=2024 GROUP BY month(worked_on)
--? Metering vs Laboratory amount claimed
/*among*/ SELECT sum(claim_amt) FROM overtime_claims WHERE team IN ('Metering','Laboratory') GROUP BY team
--? Were more hours claimed this June than last June?
/*among*/ SELECT sum(hrs_claimed) FROM overtime_claims WHERE month(worked_on)=6 GROUP BY year(worked_on)
--? top 5 staff by amount claimed
SELECT staff_name FROM overtime_claims GROUP BY 1 ORDER BY sum(claim_amt) DESC LIMIT 5
--? Which team makes the fewest claims?
/*first*/ SELECT team FROM overtime_claims GROUP BY 1 ORDER BY count(*)
--? How much has Beth Archer claimed? >> in hours
SELECT sum(hrs_claimed) FROM overtime_claims WHERE staff_name='Beth Archer'
--? How many claims were declined? >> by team
SELECT count(*) FROM overtime_claims WHERE claim_status='Declined' GROUP BY team
--? hours claimed by reason >> Control Room only
SELECT sum(hrs_claimed) FROM overtime_claims WHERE team='Control Room' GROUP BY reason
--? Are we over the overtime budget?
--? How many holiday days does Carl Blake have left?
