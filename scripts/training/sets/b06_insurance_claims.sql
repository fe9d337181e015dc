-- today: 2025-02-12
-- offers: false
CREATE TABLE brokers AS SELECT i BrokerID, ['Hartley & Co','Summit Risk','Coastline Cover','Penrose Partners','Ironbridge Brokers','Wattle Insurance Services'][i] BrokerName, [12.5,10,15,11,9,14][i] CommissionPct FROM range(1,7) t(i);
CREATE TABLE policies AS SELECT 'P'||(3000+i) PolicyNo, num(i,'b',1,6) BrokerID, pick(i,'l',['Motor','Home','Landlord','Commercial']) ProductLine, pick(i,'s',['NSW','VIC','QLD','TAS']) State, num(i,'a',19,82) HolderAge, round(700+rnd(i,'p')*3200,2) AnnualPremium, pick(i,'e',[500,750,1000]) Excess, DATE '2020-01-01'+num(i,'d',0,1400)::INT InceptionDate FROM range(1,901) t(i);
CREATE TABLE _a AS SELECT i, DATE '2024-01-01'+num(i,'d',0,364)::INT d, d+num(i,'r',0,18)::INT r, pick(i,'s',['Settled','Settled','Settled','Open','Declined','Withdrawn']) s, round(1100+rnd(i,'a')**4*18000,2) a FROM range(1,521) t(i);
CREATE TABLE claims AS SELECT 'C'||(8000+i) ClaimNo, 'P'||(3000+num(i,'p',1,900)) PolicyNo, d LossDate, r ReportedDate, CASE WHEN s<>'Open' THEN least(r+num(i,'c',4,75)::INT,DATE '2025-02-07') END ClosedDate, pick(i,'u',['Accidental Damage','Storm','Theft','Flood','Fire','Vandalism']) Cause, s ClaimStatus, a AmountClaimed, CASE WHEN s='Settled' THEN round(a*(0.6+rnd(i,'k')*0.3),2) ELSE 0 END AmountPaid, CASE WHEN s='Open' THEN round(a*0.8) ELSE 0 END Reserve, CASE WHEN rnd(i,'f')<0.06 THEN 'Yes' ELSE 'No' END FraudReferral, pick(i,'h',['Megan Doyle','Raj Menon','Chloe Tran','Ian Foster']) Handler FROM _a;
--? open claims count
SELECT count(*) FROM claims WHERE ClaimStatus='Open'
--? total paid by cause
SELECT sum(AmountPaid) FROM claims GROUP BY Cause
--? average premium for each product line
SELECT avg(AnnualPremium) FROM policies GROUP BY ProductLine
--? how many storm claims in QLD
SELECT count(*) FROM claims JOIN policies USING(PolicyNo) WHERE Cause='Storm' AND State='QLD'
--? who's handling C8144
SELECT Handler FROM claims WHERE ClaimNo='C8144'
--? claims reported in november 2024, how many
SELECT count(*) FROM claims WHERE strftime(ReportedDate,'%Y-%m')='2024-11'
--? premium written through Summit Risk
SELECT sum(AnnualPremium) FROM policies JOIN brokers USING(BrokerID) WHERE BrokerName='Summit Risk'
--? how many policies have never had a claim
SELECT count(*) FROM policies WHERE PolicyNo NOT IN (SELECT PolicyNo FROM claims)
--? how much have we set aside for claims still in progress
SELECT sum(Reserve) FROM claims WHERE ClaimStatus='Open'
--? what did floods cost us
SELECT sum(AmountPaid) FROM claims WHERE Cause='Flood'
SELECT sum(AmountPaid+Reserve) FROM claims WHERE Cause='Flood'
--? how many claims look suspicious
SELECT count(*) FROM claims WHERE FraudReferral='Yes'
--? how quickly do customers tell us after an incident
SELECT avg(ReportedDate-LossDate) FROM claims
--? what does each broker earn from us a year
SELECT sum(AnnualPremium*CommissionPct/100) FROM policies JOIN brokers USING(BrokerID) GROUP BY BrokerName
--? payouts on car policies
SELECT sum(AmountPaid) FROM claims JOIN policies USING(PolicyNo) WHERE ProductLine='Motor'
--? loss ratio
/*among*/ SELECT sum(AmountPaid)/(SELECT sum(AnnualPremium) FROM policies) FROM claims
/*among*/ SELECT sum(AmountPaid+Reserve)/(SELECT sum(AnnualPremium) FROM policies) FROM claims
--? decline rate per handler
SELECT avg((ClaimStatus='Declined')::INT) FROM claims GROUP BY Handler
--? on settled claims what % of the amount claimed do we actually pay
/*among*/ SELECT sum(AmountPaid)/sum(AmountClaimed) FROM claims WHERE ClaimStatus='Settled'
/*among*/ SELECT avg(AmountPaid/AmountClaimed) FROM claims WHERE ClaimStatus='Settled'
--? what proportion of theft claims get referred for fraud
/*among*/ SELECT avg((FraudReferral='Yes')::INT) FROM claims WHERE Cause='Theft'
--? are fire claims bigger than theft claims on average
/*among*/ SELECT avg(AmountClaimed) FROM claims WHERE Cause IN ('Fire','Theft') GROUP BY Cause
/*among*/ SELECT avg(AmountPaid) FROM claims WHERE Cause IN ('Fire','Theft') GROUP BY Cause
--? NSW v VIC number of claims
/*among*/ SELECT count(*) FROM claims JOIN policies USING(PolicyNo) WHERE State IN ('NSW','VIC') GROUP BY State
--? do under 30s pay higher premiums than everyone else?
/*among*/ SELECT avg(AnnualPremium) FROM policies GROUP BY HolderAge<30
--? which handler closes claims fastest
/*first*/ SELECT Handler FROM claims GROUP BY 1 ORDER BY avg(ClosedDate-ReportedDate)
--? 5 largest payouts
SELECT ClaimNo FROM claims ORDER BY AmountPaid DESC LIMIT 5
SELECT AmountPaid FROM claims ORDER BY AmountPaid DESC LIMIT 5
--? whose book has cost us most in paid claims, broker wise
/*first*/ SELECT BrokerName FROM claims JOIN policies USING(PolicyNo) JOIN brokers USING(BrokerID) GROUP BY 1 ORDER BY sum(AmountPaid) DESC
--? number of claims by month of loss
SELECT count(*) FROM claims GROUP BY month(LossDate)
--? reserves by product line >> now by state
SELECT sum(Reserve) FROM claims JOIN policies USING(PolicyNo) GROUP BY State
--? how many open claims does Raj have >> which are over 10k claimed
SELECT ClaimNo FROM claims WHERE Handler='Raj Menon' AND ClaimStatus='Open' AND AmountClaimed>10000
--? how many home policies started in 2022 >> and in 2023
SELECT count(*) FROM policies WHERE ProductLine='Home' AND year(InceptionDate)=2023
--? how much did we get back from reinsurers
--? do men claim more than women
