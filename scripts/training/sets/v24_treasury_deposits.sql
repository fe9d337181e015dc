-- today: 2025-07-03
CREATE TABLE _a AS SELECT i, DATE '2023-07-03'+num(i,'d',0,728)::INT d, pick(i,'t',[30,90,7,180,365]) t, num(i,'p',2,60)*50000 p, round(5.3-(d-DATE '2023-07-03')/750+rnd(i,'r')*0.5,2) r, pick(i,'b',[1,2,3,4,5,6,7]) b FROM range(1,521) t(i);
CREATE TABLE deals AS SELECT 'MM'||(23000+i) dealRef, pick(i,'e',['Harwood Group plc','Harwood Retail Ltd','Harwood Logistics Ltd']) entity, ['Barclays','Lloyds','Santander','NatWest','Nationwide','Handelsbanken','Close Brothers'][b] counterparty, ['A+','A+','A','A+','A','AA','BBB+'][b] creditRating, pick(i,'in',['Fixed Deposit','Certificate of Deposit','Commercial Paper']) instrument, d startDate, d+t maturityDate, t tenorDays, p principalGbp, r ratePct, round(p*r/100*t/365,2) interestGbp, round(p+p*r/100*t/365,2) maturityAmountGbp, CASE WHEN d+t>='2025-07-03' THEN 'Live' ELSE 'Matured' END dealStatus, rnd(i,'ro')<0.28 isRollover, rnd(i,'g')<0.15 isGreen, pick(i,'dl',['Fiona Marsh','Ade Bello','Ian Crewe']) dealer, CASE WHEN rnd(i,'br')<0.3 THEN round(p*0.0005*t/365,2) END brokerageGbp FROM _a;
--? How many live deals do we have?
SELECT count(*) FROM deals WHERE dealStatus='Live'
--? live principal by counterparty
SELECT sum(principalGbp) FROM deals WHERE dealStatus='Live' GROUP BY counterparty
--? Average rate on 90 day deals
SELECT avg(ratePct) FROM deals WHERE tenorDays=90
SELECT sum(ratePct*principalGbp)/sum(principalGbp) FROM deals WHERE tenorDays=90
--? total interest from Lloyds
SELECT sum(interestGbp) FROM deals WHERE counterparty='Lloyds'
SELECT sum(interestGbp) FROM deals WHERE counterparty='Lloyds' AND dealStatus='Matured'
--? How many deals started last month?
SELECT count(*) FROM deals WHERE strftime(startDate,'%Y-%m')='2025-06'
--? brokerage paid in 2024
SELECT sum(brokerageGbp) FROM deals WHERE year(startDate)=2024
--? How much matures next month?
SELECT sum(principalGbp) FROM deals WHERE strftime(maturityDate,'%Y-%m')='2025-08'
SELECT sum(maturityAmountGbp) FROM deals WHERE strftime(maturityDate,'%Y-%m')='2025-08'
--? how much cash is tied up right now?
SELECT sum(principalGbp) FROM deals WHERE dealStatus='Live'
--? Which bank pays us best?
/*first*/ SELECT counterparty FROM deals GROUP BY 1 ORDER BY avg(ratePct) DESC
/*first*/ SELECT counterparty FROM deals GROUP BY 1 ORDER BY sum(ratePct*principalGbp)/sum(principalGbp) DESC
--? how long do we usually lock money away for
SELECT avg(tenorDays) FROM deals
SELECT median(tenorDays) FROM deals
SELECT mode(tenorDays) FROM deals
--? What's our current exposure to Barclays?
SELECT sum(principalGbp) FROM deals WHERE dealStatus='Live' AND counterparty='Barclays'
SELECT sum(maturityAmountGbp) FROM deals WHERE dealStatus='Live' AND counterparty='Barclays'
--? typical ticket size
SELECT avg(principalGbp) FROM deals
SELECT median(principalGbp) FROM deals
--? What percentage of deals are rollovers?
/*among*/ SELECT avg(isRollover::INT) FROM deals
--? green share of total principal
/*among*/ SELECT sum(principalGbp*isGreen::INT)/sum(principalGbp) FROM deals
--? What share of our interest comes from commercial paper?
/*among*/ SELECT sum(interestGbp) FILTER(instrument='Commercial Paper')/sum(interestGbp) FROM deals
--? average rate by quarter of start date
SELECT avg(ratePct) FROM deals GROUP BY date_trunc('quarter',startDate)
--? Are rates on new deals lower this year than in 2024?
/*among*/ SELECT avg(ratePct) FROM deals WHERE year(startDate)>=2024 GROUP BY year(startDate)
--? Fiona vs Ade total principal placed
/*among*/ SELECT sum(principalGbp) FROM deals WHERE dealer<>'Ian Crewe' GROUP BY dealer
--? top 3 counterparties by interest
SELECT counterparty FROM deals GROUP BY 1 ORDER BY sum(interestGbp) DESC LIMIT 3
--? Which entity has done the fewest deals?
/*first*/ SELECT entity FROM deals GROUP BY 1 ORDER BY count(*)
--? How many live deals do we have? >> by credit rating
SELECT count(*) FROM deals WHERE dealStatus='Live' GROUP BY creditRating
--? live principal by counterparty >> and the total?
SELECT sum(principalGbp) FROM deals WHERE dealStatus='Live'
--? brokerage paid in 2024 >> this year
SELECT sum(brokerageGbp) FROM deals WHERE year(startDate)=2025
--? What's our overdraft balance?
--? how much headroom is left on the Santander limit
